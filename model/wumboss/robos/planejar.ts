import { mesmaPosicao } from '../../grade/posicoes';
import type { Comando } from '../../nucleo/Comando';
import type { Submundo } from '../Submundo';
import type { Ensaio, Volta } from './Ensaio';
import { Fila } from './Fila';
import { jogadasPossiveis, type Jogada } from './jogadas';
import type { Missao } from './Missao';

/** Quantas jogadas o robô experimenta antes de dar uma missão por difícil demais. */
export const TENTATIVAS = 6000;

/** Um futuro possível. */
interface Futuro {
  readonly anterior: Futuro | undefined;
  readonly comandos: readonly Comando[];
  /** Em quantas casas do roteiro o herói já pisou. */
  readonly feitas: number;
  readonly turnos: number;
  /** O que a missão acha que falta. A fila se ordena por isto mais os turnos gastos. */
  readonly falta: number;
  /** Como retomar este futuro. Um futuro sem marca é um que cumpre a missão. */
  readonly voltar: Volta | undefined;
}

/** O resultado de uma busca. */
export interface Plano {
  /** Os comandos, em ordem. */
  readonly comandos: Comando[];
  /** Se eles cumprem a missão. Se não, levam ao futuro mais promissor que foi achado. */
  readonly completo: boolean;
}

/**
 * A busca A*: experimenta jogadas no ensaio, continuando sempre do futuro mais promissor, até achar
 * um que cumpra a missão ou gastar as `tentativas`. No fim, deixa o ensaio como o encontrou.
 */
export function planejar(ensaio: Ensaio, missao: Missao, tentativas: number): Plano {
  const { jogo } = ensaio;
  const desfazer = ensaio.marcarTudo();
  const agora: Futuro = {
    anterior: undefined,
    comandos: [],
    feitas: 0,
    turnos: 0,
    falta: Infinity,
    voltar: ensaio.marcar(),
  };
  const fila = new Fila<Futuro>();
  const vistos = new Set<string>();
  let melhor = agora;

  for (let atual: Futuro | undefined = agora; atual && tentativas > 0; atual = fila.tirar()) {
    if (atual.falta < melhor.falta || !atual.voltar) melhor = atual;
    if (!atual.voltar) break;
    atual.voltar();
    for (const [indice, jogada] of jogadasPossiveis(jogo).entries()) {
      if (indice > 0) atual.voltar();
      tentativas--;
      const futuro = experimentar(jogada, atual, ensaio, missao, vistos);
      if (futuro) fila.por(futuro, futuro.turnos + futuro.falta);
    }
  }
  desfazer();
  const final = melhor.voltar ? (fila.procurar((futuro) => !futuro.voltar) ?? melhor) : melhor;
  return { comandos: comandosAte(final), completo: !final.voltar };
}

function experimentar(
  { comandos, passo }: Jogada,
  anterior: Futuro,
  ensaio: Ensaio,
  missao: Missao,
  vistos: Set<string>,
): Futuro | undefined {
  const { jogo } = ensaio;
  if (!ensaio.tentar(comandos) || jogo.situacao === 'derrota') return undefined;

  const casa = missao.proximaCasa(anterior.feitas);
  const feitas = anterior.feitas + (passo && casa && mesmaPosicao(passo, casa) ? 1 : 0);
  const fim = jogo.situacao === 'vitoria' || missao.cumprida(feitas);
  if (!fim) {
    const chave = `${feitas} ${assinatura(jogo, missao)}`;
    if (jogo.sala !== missao.sala || vistos.has(chave)) return undefined;
    vistos.add(chave);
  }
  const falta = missao.estimar(jogo, fim ? Infinity : feitas);
  const voltar = fim ? undefined : ensaio.marcar();
  return { anterior, comandos, feitas, turnos: anterior.turnos + 1, falta, voltar };
}

/** Dois futuros com a mesma assinatura são tão parecidos que só o primeiro é explorado. */
function assinatura({ heroi, sala, vigia }: Submundo, { inquietos }: Missao): string {
  let texto = `${heroi.posicao.x},${heroi.posicao.y},${heroi.vida}`;
  for (const item of heroi.mochila) texto += `,${item.quantidade + 100 * item.turnosDeEspera}`;
  for (const efeito of heroi.efeitos) texto += `+${efeito.turnosRestantes}`;
  for (const inimigo of sala.hostis) {
    const { posicao, vida, ageNoProximoTurno } = inimigo;
    const pose = vigia.tentar(inimigo, 'pose', () => inimigo.pose);
    texto += `|${posicao.x},${posicao.y},${vida}${ageNoProximoTurno ? '!' : ''}${pose}${inimigo.efeitos.length}`;
  }
  for (const terreno of inquietos) texto += vigia.tentar(terreno, 'pose', () => terreno.pose);
  return texto;
}

function comandosAte(futuro: Futuro): Comando[] {
  const jogadas: (readonly Comando[])[] = [];
  for (let f: Futuro | undefined = futuro; f; f = f.anterior) jogadas.push(f.comandos);
  return jogadas.reverse().flat();
}
