import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Partida } from '../../model/nucleo/Partida';
import type { Peca } from '../../model/wumboss/Peca';
import type { Submundo } from '../../model/wumboss/Submundo';
import type { Interpretador } from '../Interpretador';

/** Que partida criar. O mesmo pedido, com os mesmos comandos, dá sempre o mesmo jogo. */
export interface PedidoDePartida {
  /** Qualquer texto. Se faltar, é `wumboss`. */
  readonly semente?: string;
  /** `classico`, se faltar, ou `expedicao`. */
  readonly modo?: string;
  /** O id do herói, na expedição, em uma sala ou em uma aventura. */
  readonly heroi?: string;
  /** A dificuldade, na expedição. */
  readonly dificuldade?: string;
  /** O texto de um arquivo de sala, para jogar só ela. */
  readonly sala?: string;
  /** O texto de um arquivo de aventura. */
  readonly aventura?: string;
  /** O texto de um jogo salvo, para continuá-lo. A semente, o modo e o resto são os dele. */
  readonly salvo?: string;
  /** As entidades. Se faltar, são as que vêm com o jogo. */
  readonly catalogo?: Catalogo<Peca>;
  /** Com `false`, a partida não guarda o passado: recusa `desfazer`, e corre bem mais depressa. */
  readonly desfazer?: boolean;
}

/** Uma partida sem tela, para comandar e observar de dentro de outro programa. */
export interface PartidaAberta {
  /** O estado, para leitura. */
  readonly jogo: Submundo;
  /** O modelo, com o histórico dos comandos. */
  readonly partida: Partida<Submundo>;
  /** Lê um comando sem cumpri-lo. */
  readonly interpretador: Interpretador;
  /** Chama uma função a cada evento de um tipo. Devolve a função que cancela a inscrição. */
  readonly observar: Partida<Submundo>['observar'];
  /** Cumpre um comando em texto. O primeiro também publica os eventos do começo da partida. */
  readonly enviar: (texto: string) => void;
  /** O texto de um jogo salvo, que abre em `criarPartida({ salvo })`, na página e no terminal. */
  readonly salvar: () => string;
}
