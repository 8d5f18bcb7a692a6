import { direcaoEntre, distancia, ordemDeLeitura } from '../../../grade/posicoes';
import { comando } from '../../../nucleo/Comando';
import type { Posicao } from '../../../nucleo/Posicao';
import type { Celula } from '../../Celula';
import type { Submundo } from '../../Submundo';
import { Alcance, type Lugar } from '../Alcance';
import type { Ensaio, Volta } from '../Ensaio';
import { Fila } from '../Fila';
import { achadosEm, acionadosPor, descreverSalas } from './fatos';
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
  /** Os empurrões e os esbarrões, em ordem. */
  readonly gestos: readonly Gesto[];
  /** Se eles abrem um caminho. Se não, são só o melhor que apareceu. */
  readonly completa: boolean;
}

/** Diz se há no lugar algo que pode ser peça de um quebra-cabeça. */
export function ehPeca({ celula: { criatura, terreno }, aberto }: Lugar): boolean {
  if (criatura?.faccao === 'neutra') return true;
  return aberto ? terreno.ligacoes.length > 0 : terreno.aoEsbarrar !== undefined;
}

/**
 * Procura, na sala do herói, uma sequência de esbarrões que abra um caminho: pedras sobre placas,
 * alavancas na ordem certa. Cada passo da busca é um esbarrão, e as caminhadas ficam para depois.
 *
 * @param ensaio - Onde experimentar. Ele termina como começou.
 * @param conhecidos - Os achados que já não são novidade.
 * @param tentativas - Quantas jogadas experimentar.
 */
export function resolverEnigma(
  ensaio: Ensaio,
  conhecidos: ReadonlySet<string>,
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
  const antigos = new Set(inicio.alcance.lugares.flatMap(achadosEm));
  const fechados = acionadosPor(sala).filter((terreno) => jogo.impedimento(terreno));
  const distantes = fechados.filter((terreno) => !sala.terrenos.includes(terreno));
  const ehNovo = (achado: string): boolean => !antigos.has(achado) && !conhecidos.has(achado);
  const vistos = new Set([retratar(jogo, inicio.alcance.lugares)]);
  const fila = new Fila<Arranjo>();
  let melhor = { gestos: [] as readonly Gesto[], completa: false, nota: -placasVazias(jogo) };

  let atual: Arranjo | undefined = inicio;
  for (; atual && !melhor.completa && ensaio.jogadas < limite; atual = fila.tirar()) {
    atual.voltar();
    for (const gesto of gestosPossiveis(atual.alcance)) {
      atual.voltar();
      if (!experimentar(gesto, ensaio)) continue;
      const alcance = new Alcance(jogo, false);
      const { lugares } = alcance;
      const retrato = retratar(jogo, lugares);
      if (vistos.has(retrato)) continue;
      vistos.add(retrato);

      const gestos = [...atual.gestos, gesto];
      const novos = lugares.filter((lugar) => achadosEm(lugar).some(ehNovo));
      const completa =
        jogo.situacao === 'vitoria' ||
        novos.some((lugar) => lugar.aberto && !ehPeca(lugar)) ||
        distantes.some((terreno) => !jogo.impedimento(terreno));
      const nota = novos.length - placasVazias(jogo);
      if (completa || nota > melhor.nota) melhor = { gestos, completa, nota };
      if (completa) break;
      fila.por({ gestos, voltar: ensaio.marcar(), alcance }, gestos.length + PRESSA * falta(jogo));
    }
  }
  desfazer();
  return melhor;
}

/** Em ordem de leitura, para que a solução seja a mesma de onde quer que o herói parta. */
function gestosPossiveis(alcance: Alcance): Gesto[] {
  const gestos = alcance.lugares.filter(ehPeca).flatMap((peca) => {
    const { sala, celula } = peca;
    const lados = alcance.aoLadoDe(peca).filter(({ seguro }) => seguro);
    const esbarrarEm = peca.aberto ? celula.terreno : (celula.criatura ?? celula.terreno);
    return lados.map((lado) => ({ sala, casa: lado.celula.posicao, esbarrarEm }));
  });
  return gestos.sort((a, b) => ordemDeLeitura(a.casa, b.casa) || a.esbarrarEm.id - b.esbarrarEm.id);
}

function experimentar({ sala, casa, esbarrarEm }: Gesto, ensaio: Ensaio): boolean {
  const { jogo } = ensaio;
  ensaio.transportar(sala, casa);
  const direcao = direcaoEntre(casa, esbarrarEm?.posicao ?? casa);
  if (!ensaio.tentar([comando('mover', direcao)])) return false;
  if (jogo.conversa || jogo.sala !== sala) return false;
  sairDeCima(ensaio);
  return jogo.situacao !== 'derrota';
}

/** Um portão que só fica aberto com o herói em cima da placa não está aberto. */
function sairDeCima(ensaio: Ensaio): void {
  const { jogo } = ensaio;
  if (jogo.sala.celula(jogo.heroi.posicao).terreno.ligacoes.length === 0) return;
  const vaga = new Alcance(jogo, false).lugares.find(({ celula }) => celula.livre);
  if (!vaga) return;
  ensaio.transportar(jogo.sala, vaga.celula.posicao);
  ensaio.tentar([comando('esperar')]);
}

/** Da posição do herói, só importa de que lado das pedras ele está. */
function retratar(jogo: Submundo, lugares: readonly Lugar[]): string {
  const casas = lugares.filter(({ aberto }) => aberto).map(({ celula }) => celula.posicao);
  const canto = casas.reduce((a, b) => (ordemDeLeitura(a, b) <= 0 ? a : b));
  return `${canto.x},${canto.y} ${descreverSalas([jogo.sala], jogo)}`;
}

/** Os terrenos que acionam algo, e em cima dos quais cabe alguém. */
function placas({ sala }: Submundo): Celula[] {
  return sala.celulas.valores.filter(({ terreno }) => terreno.ligacoes.length && !terreno.solido);
}

function placasVazias(jogo: Submundo): number {
  return placas(jogo).filter(({ criatura }) => criatura?.faccao !== 'neutra').length;
}

/** Um palpite de quantos empurrões faltam: cada placa fica com o mais próximo que sobrou. */
function falta(jogo: Submundo): number {
  const soltos = jogo.sala.personagens.map(({ posicao }) => posicao);
  const perto = (casa: Posicao): number => Math.min(...soltos.map((um) => distancia(um, casa)));
  const casas = placas(jogo).map(({ posicao }) => posicao);
  let total = 0;
  for (const casa of casas.sort((a, b) => perto(a) - perto(b)).slice(0, soltos.length)) {
    const passos = perto(casa);
    const escolhido = soltos.findIndex((um) => distancia(um, casa) === passos);
    soltos.splice(escolhido, 1);
    total += passos;
  }
  return total;
}
