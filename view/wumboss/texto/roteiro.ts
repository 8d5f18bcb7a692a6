import type { Submundo } from '../../../model/wumboss/Submundo';

/** O que se conta antes e depois de uma partida que não é a da caverna do Wumboss. */
export interface Roteiro {
  /** O nome da aventura, ou da primeira sala. */
  readonly titulo: string;
  /** Os parágrafos do começo. Pode não haver nenhum. */
  readonly historia: readonly string[];
  /** Os parágrafos da vitória. */
  readonly final: readonly string[];
}

/** Nestes modos, a história continua sendo a do Wumboss mesmo depois que ele cai. */
const MODOS_DO_WUMBOSS = ['classico', 'expedicao'];

/** O roteiro do que se está jogando; `undefined` se é a caverna do Wumboss, que tem o seu. */
export function roteiroDe({ caverna }: Submundo, modo = ''): Roteiro | undefined {
  const { enredo, salas } = caverna;
  if (enredo) {
    return enredo.final.length > 0
      ? enredo
      : { ...enredo, final: [`Você venceu ${enredo.titulo}.`] };
  }
  const { nome } = caverna.sala(1);
  if (salas.length === 1)
    return { titulo: nome, historia: [], final: [`Você venceu a sala ${nome}.`] };

  const temWumboss = salas.some(({ inimigos }) => inimigos.some(({ tipo }) => tipo === 'wumboss'));
  if (temWumboss || MODOS_DO_WUMBOSS.includes(modo)) return undefined;
  return { titulo: nome, historia: [], final: ['Você venceu a caverna.'] };
}
