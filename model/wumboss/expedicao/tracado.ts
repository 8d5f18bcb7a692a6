import { dentro } from '../../grade/Grade';
import { mesmaPosicao, vizinhas } from '../../grade/posicoes';
import type { Posicao } from '../../nucleo/Posicao';
import type { Sorteio } from '../../nucleo/Sorteio';
import { ErroDeSala } from '../ErroDeSala';
import type { Dificuldade } from './Dificuldade';
import { ehBeco, ligar, medirPortas, podeLigar, type Ponto } from './Ponto';

/** A planta da caverna cabe em um retângulo com estas medidas, contadas em salas. */
const LIMITE = { largura: 6, altura: 4 };
/** Bastam algumas centenas. O limite só existe para que números impossíveis não travem o jogo. */
const TENTATIVAS = 20_000;

/** Que salas existem e quais se ligam. */
export interface Tracado {
  /** Onde o herói cai. */
  readonly inicio: Ponto;
  /** As salas que não são a inicial nem a do chefe, das mais rasas às mais fundas. */
  readonly meio: readonly Ponto[];
  /** A sala do chefe. Nenhum caminho precisa passar por ela. */
  readonly covil: Ponto;
}

/** Sorteia traçados até sair um com voltas, becos sem saída e um bom lugar para o chefe. */
export function sortearTracado(dificuldade: Dificuldade, sorteio: Sorteio): Tracado {
  // Deixado ao acaso, o chefe cairia quase sempre na sala mais funda, e seria fácil achá-lo.
  const chefeNoFundo = sorteio.inteiro(1, 2) === 1;
  for (let tentativa = 0; tentativa < TENTATIVAS; tentativa++) {
    const tracado = tentarTracado(dificuldade, chefeNoFundo, sorteio);
    if (tracado) return tracado;
  }
  throw new ErroDeSala(
    `Não consegui traçar uma caverna de ${dificuldade.salas} salas com o chefe a ` +
      `${dificuldade.portasAteOChefe} portas. Confira os números da dificuldade "${dificuldade.id}".`,
  );
}

function tentarTracado(
  dificuldade: Dificuldade,
  chefeNoFundo: boolean,
  sorteio: Sorteio,
): Tracado | undefined {
  if (dificuldade.salas > LIMITE.largura * LIMITE.altura) return undefined;
  const lugar = {
    x: sorteio.inteiro(1, LIMITE.largura - 2),
    y: sorteio.inteiro(0, LIMITE.altura - 1),
  };
  const inicio: Ponto = { lugar, ligados: [], portas: 0 };
  const pontos = [inicio];
  while (pontos.length < dificuldade.salas - 1)
    pontos.push(brotar(sorteio.escolher(brotos(pontos, pontos))));
  if (!fecharVoltas(pontos, Math.floor(dificuldade.salas / 5), sorteio)) return undefined;
  const meio = medirPortas(inicio).slice(1);

  // O chefe entra por último: assim, o resto da caverna já está ligado sem ele.
  const fundos = meio.filter(({ portas }) => portas + 1 >= dificuldade.portasAteOChefe);
  const vagas = brotos(fundos, pontos);
  if (vagas.length === 0) return undefined;
  const covil = brotar(sorteio.escolher(vagas));
  const segundaPorta = fundos.find((ponto) => podeLigar(ponto, covil));
  if (segundaPorta) ligar(segundaPorta, covil);
  covil.portas = 1 + Math.min(...covil.ligados.map(({ portas }) => portas));
  const noFundo = meio.every(({ portas }) => portas <= covil.portas);
  const serve = noFundo === chefeNoFundo && meio.filter(ehBeco).length >= 2;
  return serve ? { inicio, meio, covil } : undefined;
}

/** Um lugar vago, e a sala vizinha a partir da qual se pode cavar até ele. */
type Broto = readonly [origem: Ponto, lugar: Posicao];

function brotos(origens: readonly Ponto[], todos: readonly Ponto[]): Broto[] {
  const vago = (lugar: Posicao): boolean =>
    dentro(lugar, LIMITE) && !todos.some((ponto) => mesmaPosicao(ponto.lugar, lugar));
  return origens.flatMap((origem) =>
    vizinhas(origem.lugar)
      .filter(vago)
      .map((lugar): Broto => [origem, lugar]),
  );
}

function brotar([origem, lugar]: Broto): Ponto {
  const ponto: Ponto = { lugar, ligados: [], portas: Infinity };
  ligar(origem, ponto);
  return ponto;
}

/** Em uma caverna já toda ligada, cada porta a mais fecha uma volta. Diz se couberam todas. */
function fecharVoltas(pontos: readonly Ponto[], voltas: number, sorteio: Sorteio): boolean {
  const pares = pontos.flatMap((a, i) =>
    pontos
      .slice(i)
      .filter((b) => podeLigar(a, b))
      .map((b) => [a, b] as const),
  );
  for (const [a, b] of sorteio.embaralhar(pares).slice(0, voltas)) ligar(a, b);
  return pares.length >= voltas;
}
