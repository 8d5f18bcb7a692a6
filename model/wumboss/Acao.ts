import type { Parametro } from './Parametro';
import type { Submundo } from './Submundo';

/** Uma classe de ação que o jogo sabe instanciar. */
export type ClasseDeAcao = new () => Acao;

/**
 * Uma jogada, como andar ou largar um item: é o padrão Command. A subclasse diz como a jogada se
 * escreve e o que ela faz. O jogo cuida de ler o texto, da ajuda, da tecla, do turno e do desfazer.
 */
export abstract class Acao {
  /** A palavra que começa o comando, como `lançar`. */
  abstract readonly verbo: string;
  /** O que ela faz, para a ajuda. */
  abstract readonly descricao: string;
  /** O que vem depois do verbo, em ordem. Cada um vira um parâmetro de {@link Acao.executar}. */
  readonly parametros: readonly Parametro[] = [];
  /** Quantos turnos ela gasta. Com 0, os inimigos não se mexem. */
  readonly turnos: number = 1;
  /** A tecla que a dispara, como `'G'`. */
  readonly tecla: string | undefined = undefined;
  /** Outros jeitos de começar o mesmo comando. */
  readonly sinonimos: readonly string[] = [];
  /** Se dá para escrever só o argumento: "norte" vale por "mover norte". */
  readonly dispensaOVerbo: boolean = false;
  /** Se só informa, sem mudar nada. Aí não gasta turno, e vale até depois do fim da partida. */
  readonly soConsulta: boolean = false;

  /** Faz a jogada. Se ela não pode ser feita, lance `JogadaRecusada` antes de mudar qualquer coisa. */
  abstract executar(jogo: Submundo, ...valores: unknown[]): void;

  /** Quantos turnos ela gasta com estes valores. O normal é sempre {@link Acao.turnos}. */
  turnosCom(..._valores: unknown[]): number {
    return this.turnos;
  }
}
