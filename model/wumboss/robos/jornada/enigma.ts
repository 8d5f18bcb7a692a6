import { direcaoEntre, ordemDeLeitura } from '../../../grade/posicoes';
import { comando } from '../../../nucleo/Comando';
import type { Criatura } from '../../Criatura';
import type { Submundo } from '../../Submundo';
import { Alcance, type Lugar } from '../Alcance';
import type { Ensaio, Volta } from '../Ensaio';
import { Fila } from '../Fila';
import { temOQueUsar, usosPossiveis } from '../usos';
import { descreverSalas } from './fatos';
import { ehPeca, empurroesQueFaltam, placasDe, portoesFechados, postosContra } from './pecas';
import type { Gesto } from './Piloto';

/** Um passo que falta a uma pedra pesa mais que um empurrão já dado. */
const PRESSA = 3;

/** Um jeito em que a sala pode ficar. */
interface Arranjo {
  readonly gestos: readonly Gesto[];
  readonly voltar: Volta;
  readonly alcance: Alcance;
}

/** O que a busca achou. */
export interface Solucao {
  /** Os esbarrões e os usos, em ordem. */
  readonly gestos: readonly Gesto[];
  /** Se eles abrem um caminho. Se não, são só o melhor que apareceu. */
  readonly completa: boolean;
}

/**
 * Procura, na sala do herói, uma sequência de gestos que abra um caminho: pedras sobre placas,
 * alavancas na ordem certa. Cada passo da busca é um gesto, e as caminhadas ficam para depois.
 *
 * @param ensaio - Onde experimentar. Ele termina como começou.
 * @param interessa - Diz a que lugares seria bom chegar.
 * @param tentativas - Quantas jogadas experimentar.
 */
export function resolverEnigma(
  ensaio: Ensaio,
  interessa: (lugar: Lugar) => boolean,
  tentativas: number,
): Solucao {
  const { jogo } = ensaio;
  const { sala } = jogo;
  const desfazer = ensaio.marcarTudo();
  const limite = ensaio.jogadas + tentativas;
  // Quem anda por conta própria só confundiria as contas.
  for (const um of sala.personagens) if (um.faccao !== 'neutra') sala.retirar(um);
  ensaio.tentar([comando('esperar')]);
  sairDeCima(ensaio);

  const inicio = { gestos: [], voltar: ensaio.marcar(), alcance: new Alcance(jogo, false) };
  const antigos = new Set(inicio.alcance.lugares.filter(interessa).map(({ celula }) => celula));
  const distantes = portoesFechados(sala, jogo).filter((um) => !sala.terrenos.includes(um));
  const vistos = new Set([retratar(jogo, inicio.alcance.lugares)]);
  const fila = new Fila<Arranjo>();
  let melhor = { gestos: [] as readonly Gesto[], completa: false, nota: -placasVazias(jogo) };

  let atual: Arranjo | undefined = inicio;
  for (; atual && !melhor.completa && ensaio.jogadas < limite; atual = fila.tirar()) {
    for (const gesto of gestosPossiveis(atual, ensaio)) {
      if (ensaio.jogadas >= limite) break;
      atual.voltar();
      if (!simular(gesto, ensaio) || jogo.conversa || jogo.sala !== sala) continue;
      const alcance = new Alcance(jogo, false);
      const { lugares } = alcance;
      const retrato = retratar(jogo, lugares);
      if (vistos.has(retrato)) continue;
      vistos.add(retrato);

      const gestos = [...atual.gestos, gesto];
      const novos = lugares.filter((lugar) => interessa(lugar) && !antigos.has(lugar.celula));
      const completa =
        jogo.situacao === 'vitoria' ||
        novos.some((lugar) => lugar.aberto && !ehPeca(lugar.celula)) ||
        distantes.some((terreno) => !jogo.impedimento(terreno));
      const nota = novos.length - placasVazias(jogo);
      if (completa || nota > melhor.nota) melhor = { gestos, completa, nota };
      if (completa) break;
      fila.por(
        { gestos, voltar: ensaio.marcar(), alcance },
        gestos.length + PRESSA * empurroesQueFaltam(sala),
      );
    }
  }
  desfazer();
  return melhor;
}

/** Em ordem de leitura, para que a solução seja a mesma de onde quer que o herói parta. */
function gestosPossiveis({ alcance, voltar }: Arranjo, ensaio: Ensaio): Gesto[] {
  const { jogo } = ensaio;
  const { sala } = jogo;
  const gestos: Gesto[] = [];
  voltar();
  const pecas = sala.celulas.valores.filter(ehPeca);
  for (const celula of pecas) {
    const lugar = alcance.de(celula);
    const esbarrarEm = (!lugar?.aberto && celula.criatura) || celula.terreno;
    for (const lado of lugar ? alcance.aoLadoDe(lugar) : []) {
      if (lado.seguro) gestos.push({ sala, casa: lado.celula.posicao, esbarrarEm });
    }
  }
  const alvos = pecas.map(({ posicao }) => posicao);
  for (const { celula } of temOQueUsar(jogo) ? postosContra(alvos, alcance.lugares) : []) {
    ensaio.transportar(sala, celula.posicao);
    for (const uso of usosPossiveis(jogo, alvos)) {
      gestos.push({ sala, casa: celula.posicao, comandos: [uso] });
    }
  }
  return gestos.sort((a, b) => ordemDeLeitura(a.casa, b.casa));
}

/** Faz um gesto sem a caminhada, e diz se as regras o aceitaram e o herói sobreviveu. */
export function simular({ sala, casa, esbarrarEm, comandos = [] }: Gesto, ensaio: Ensaio): boolean {
  ensaio.transportar(sala, casa);
  const esbarrao = esbarrarEm ? [comando('mover', direcaoEntre(casa, esbarrarEm.posicao))] : [];
  if (!ensaio.tentar([...esbarrao, ...comandos])) return false;
  if (!ensaio.jogo.conversa) sairDeCima(ensaio);
  return ensaio.jogo.situacao !== 'derrota';
}

/** Um portão que só fica aberto com o herói, ou com quem o segue, em cima da placa não está aberto. */
export function sairDeCima(ensaio: Ensaio): void {
  const { jogo } = ensaio;
  const { sala, heroi } = jogo;
  const seguidores = sala.personagens.filter(({ segueOHeroi }) => segueOHeroi);
  const naPlaca = ({ posicao }: Criatura): boolean =>
    sala.celula(posicao).terreno.ligacoes.length > 0;
  if (![heroi, ...seguidores].some(naPlaca)) return;

  for (const seguidor of seguidores) sala.retirar(seguidor);
  const vaga =
    naPlaca(heroi) && new Alcance(jogo, false).lugares.find(({ celula }) => celula.livre);
  if (vaga) ensaio.transportar(sala, vaga.celula.posicao);
  ensaio.tentar([comando('esperar')]);
  for (const seguidor of seguidores) {
    const casa = sala.casaLivrePertoDe(heroi.posicao);
    if (casa) sala.colocar(seguidor, casa);
  }
}

/** Da posição do herói, só importa de que lado das pedras ele está. */
function retratar(jogo: Submundo, lugares: readonly Lugar[]): string {
  const casas = lugares.filter(({ aberto }) => aberto).map(({ celula }) => celula.posicao);
  const canto = casas.reduce((a, b) => (ordemDeLeitura(a, b) <= 0 ? a : b));
  return `${canto.x},${canto.y} ${descreverSalas([jogo.sala], jogo)}`;
}

function placasVazias({ sala }: Submundo): number {
  return placasDe(sala).filter(({ criatura }) => criatura?.faccao !== 'neutra').length;
}
