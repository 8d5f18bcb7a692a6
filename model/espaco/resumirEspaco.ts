import type { ResumoDeEntidade } from '../nucleo/Jogo';
import type { ResumoComPontos } from '../nucleo/JogoEmTempoReal';
import type { Corpo } from './Corpo';
import type { Espaco } from './Espaco';

/** Um corpo, como aparece para outros programas. Nenhum número é arredondado. */
export interface ResumoDoCorpo extends ResumoDeEntidade {
  /** Quanto ele anda para a direita em um tique. */
  readonly vx: number;
  /** Quanto ele anda para baixo em um tique. */
  readonly vy: number;
  /** De quem é, se for uma nave. */
  readonly jogador?: number;
  /** Para onde aponta, de 0 a 11, se for uma nave. */
  readonly rumo?: number;
}

/** O duelo, como aparece para outros programas. Os `pontos` são os do jogador 1. */
export interface ResumoDoEspaco extends ResumoComPontos {
  /** A rodada atual, contando os empates. */
  readonly rodada: number;
  /** As rodadas vencidas, na ordem dos jogadores. */
  readonly placar: readonly number[];
  /** O número de quem ganhou o duelo, se alguém já ganhou. */
  readonly vencedor: number | undefined;
  /** As duas naves, mesmo que tenham explodido (`vida` 0), e depois os outros corpos. */
  readonly entidades: readonly ResumoDoCorpo[];
}

/** O estado do duelo em dados simples. */
export function resumirEspaco(jogo: Espaco): ResumoDoEspaco {
  const { situacao, turno, rodada, jogadores } = jogo;
  const naves = jogo.naves.map((nave) => ({
    ...resumirCorpo(nave),
    jogador: nave.jogador.numero,
    rumo: nave.rumo,
    vida: jogo.corpos.includes(nave) ? 1 : 0,
  }));
  return {
    jogo: 'espaco',
    situacao,
    turno,
    rodada,
    pontos: jogadores[0].pontos,
    placar: jogadores.map(({ pontos }) => pontos),
    vencedor: jogo.campeao?.numero,
    entidades: [...naves, ...jogo.outrosCorpos.map(resumirCorpo)],
  };
}

function resumirCorpo({ tipo, posicao, velocidade }: Corpo): ResumoDoCorpo {
  return { tipo, x: posicao.x, y: posicao.y, vx: velocidade.x, vy: velocidade.y };
}
