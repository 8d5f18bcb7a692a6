import type { Entidade } from '../nucleo/Entidade';
import type { ResumoDeEntidade } from '../nucleo/Jogo';
import type { ResumoComPontos } from '../nucleo/JogoEmTempoReal';
import type { Nivel, PacGo } from './PacGo';

/** O estado de um PacGo, como aparece para outros programas. */
export interface ResumoDoPacGo extends ResumoComPontos {
  /** Se os fantasmas caçam. */
  readonly nivel: Nivel;
  /** As vidas de todos os jogadores, somadas. */
  readonly vidas: number;
  /** Quantas pastilhas faltam. */
  readonly faltam: number;
  /** Quantos tiques ainda dura o poder do cogumelo. */
  readonly poder: number;
}

/** Lista os jogadores, depois os fantasmas que não foram comidos, e por fim as comidas. */
export function resumir(jogo: PacGo): ResumoDoPacGo {
  const { situacao, turno, pontos, nivel, faltam, jogadores } = jogo;
  const vidas = jogadores.reduce((soma, jogador) => soma + jogador.vidas, 0);
  const fantasmas = jogo.fantasmas.filter((fantasma) => fantasma.presente);
  const entidades = [
    ...jogadores.map((jogador) => ({ ...situar(jogador), vida: jogador.vidas })),
    ...fantasmas.map((fantasma) => ({ ...situar(fantasma), estado: fantasma.estado })),
    ...[...jogo.comidas.values()].map(situar),
  ];
  const poder = jogo.poder.restante;
  return { jogo: 'pacgo', situacao, turno, pontos, nivel, vidas, faltam, poder, entidades };
}

function situar({ tipo, posicao }: Entidade): ResumoDeEntidade {
  return { tipo, x: posicao.x, y: posicao.y };
}
