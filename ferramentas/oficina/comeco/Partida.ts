import type { Projeto } from '../../bancada/projeto/Projeto';

/** Um projeto que pode ir para o editor, e o que dizer sobre ele. */
export interface Partida {
  readonly projeto: Projeto;
  readonly notas: readonly string[];
  /** Ele continua o código que a pessoa escreveu. */
  readonly herdada?: boolean;
  /** Se ele é o nosso código com os toques dela, o mesmo código sem os toques. */
  readonly nosso?: Projeto;
  /** Ninguém conferiu se ele compila. */
  readonly incerta?: boolean;
}

/** Da que tem mais da pessoa à mais segura: vale a primeira que funcionar. */
export type Partidas = readonly [Partida, ...Partida[]];
