import { dentro } from '../../grade/Grade';
import { distancia, mesmaPosicao, vizinhas } from '../../grade/posicoes';
import type { Posicao } from '../../nucleo/Posicao';
import type { Sorteio } from '../../nucleo/Sorteio';
import type { Dificuldade } from './Dificuldade';

/** A planta da caverna cabe em um retângulo com estas medidas, contadas em salas. */
const LIMITE = { largura: 6, altura: 4 };

/** Uma sala que ainda é só um ponto na planta da caverna. */
export interface Ponto {
  /** Onde ela fica, contando em salas. */
  readonly lugar: Posicao;
  /** As salas para as quais tem porta. */
  readonly ligados: Ponto[];
  /** Por quantas portas se passa, no mínimo, da sala inicial até ela. */
  portas: number;
}

/** Que salas existem e quais se ligam. */
export interface Tracado {
  /** Onde o herói cai. */
  readonly inicio: Ponto;
  /** As salas que não são a inicial nem a do chefe, das mais rasas às mais fundas. */
  readonly meio: readonly Ponto[];
  /** A sala do chefe. Nenhum caminho precisa passar por ela. */
  readonly covil: Ponto;
}

/** Diz se a sala só tem uma porta. */
export function ehBeco({ ligados }: Ponto): boolean {
  return ligados.length === 1;
}

/** Sorteia traçados até sair um com voltas, becos sem saída e um bom lugar para o chefe. */
export function sortearTracado(dificuldade: Dificuldade, sorteio: Sorteio): Tracado {
  for (;;) {
    const lugar = {
      x: sorteio.inteiro(1, LIMITE.largura - 2),
      y: sorteio.inteiro(0, LIMITE.altura - 1),
    };
    const inicio: Ponto = { lugar, ligados: [], portas: 0 };
    const pontos = [inicio];
    while (pontos.length < dificuldade.salas - 1)
      pontos.push(brotar(sorteio.escolher(brotos(pontos, pontos))));
    if (!fecharVoltas(pontos, Math.floor(dificuldade.salas / 5), sorteio)) continue;
    const meio = medirPortas(inicio).slice(1);

    // O chefe entra por último: assim, o resto da caverna já está ligado sem ele.
    const fundos = meio.filter(({ portas }) => portas + 1 >= dificuldade.portasAteOChefe);
    const vagas = brotos(fundos, pontos);
    if (vagas.length === 0) continue;
    const covil = brotar(sorteio.escolher(vagas));
    const segundaPorta = fundos.find((ponto) => podeLigar(ponto, covil));
    if (segundaPorta) ligar(segundaPorta, covil);
    covil.portas = 1 + Math.min(...covil.ligados.map(({ portas }) => portas));
    if (meio.filter(ehBeco).length >= 2) return { inicio, meio, covil };
  }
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

function podeLigar(a: Ponto, b: Ponto): boolean {
  return distancia(a.lugar, b.lugar) === 1 && !a.ligados.includes(b);
}

function ligar(a: Ponto, b: Ponto): void {
  a.ligados.push(b);
  b.ligados.push(a);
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

/** Uma busca em largura, que devolve as salas das mais rasas às mais fundas. */
function medirPortas(inicio: Ponto): Ponto[] {
  const fila = [inicio];
  for (const ponto of fila) {
    for (const ligado of ponto.ligados.filter((outro) => !fila.includes(outro))) {
      ligado.portas = ponto.portas + 1;
      fila.push(ligado);
    }
  }
  return fila;
}
