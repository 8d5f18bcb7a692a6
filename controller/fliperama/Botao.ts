import { DIRECOES, type Direcao } from '../../model/grade/Direcao';

/** Um lugar do controle de videogame, e dos botões que aparecem na tela de toque. */
export type Lugar = Direcao | 'a' | 'b';

/** Liga algumas teclas, e alguns lugares do controle, ao texto de um comando. São só dados. */
export interface Botao {
  /** O que ele faz. Os de mesmo nome dividem uma linha na lista de controles. */
  readonly nome: string;
  /** De quem ele é. Se faltar, do jogador 1. Os comandos não precisam dizer. */
  readonly jogador?: number;
  /** O que é enviado ao apertar. */
  readonly comando: string;
  /** O que é enviado ao soltar, e também na pausa, se ele estava apertado. */
  readonly aoSoltar?: string;
  /** Se, enquanto fica apertado, repete o comando algumas vezes por segundo. */
  readonly repete?: boolean;
  /** As teclas, pelo lugar no teclado: `KeyW`, `ArrowUp`, `ShiftLeft`. */
  readonly teclas: readonly string[];
  /** Os lugares no controle. O primeiro é também o lugar dele na tela de toque. */
  readonly lugares: readonly Lugar[];
}

/** As setas do teclado. */
export const SETAS = {
  norte: 'ArrowUp',
  leste: 'ArrowRight',
  sul: 'ArrowDown',
  oeste: 'ArrowLeft',
};

/** As quatro letras que fazem as vezes de setas para a mão esquerda. */
export const WASD = { norte: 'KeyW', leste: 'KeyD', sul: 'KeyS', oeste: 'KeyA' };

/** Os quatro botões de `mover`, com estes grupos de teclas. */
export function botoesDeMover(
  grupos: readonly Record<Direcao, string>[] = [SETAS, WASD],
  ajustes: Partial<Botao> = {},
): Botao[] {
  return DIRECOES.map((direcao) => ({
    nome: 'Mover',
    comando: `mover ${direcao}`,
    teclas: grupos.map((grupo) => grupo[direcao]),
    lugares: [direcao],
    ...ajustes,
  }));
}
