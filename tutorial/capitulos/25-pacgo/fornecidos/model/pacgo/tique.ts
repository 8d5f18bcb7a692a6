import type { PacGo } from './PacGo';

/** Um décimo de segundo de PacGo. A ordem das fases faz parte das regras. */
export function jogarTique(jogo: PacGo): void {
  // Passo 1.
}
