import type { Direcao } from '../../../model/grade/Direcao';

/** Quantos pixels o dedo anda antes que isso conte como deslizar. */
const DESLIZE = 20;

/** Um dedo que desliza. */
export interface Deslize {
  /** O `pointerId` dele. */
  readonly dedo: number;
  /** Para onde vai agora. */
  readonly rumo: Direcao;
  /** Em que coluna da janela, em pixels, ele encostou. */
  readonly origem: number;
}

/** Avisa quando um dedo começa a deslizar sobre o elemento, e a cada curva, até o `signal` abortar. */
export function ouvirDeslizes(
  elemento: HTMLElement,
  signal: AbortSignal,
  ouvinte: (deslize: Deslize) => void,
): void {
  const dedos = new Map<number, { x: number; y: number; origem: number; rumo?: Direcao }>();
  const ouvir = (
    tipo: `pointer${'down' | 'move' | 'up' | 'leave'}`,
    reagir: (evento: PointerEvent) => void,
  ): void => elemento.addEventListener(tipo, reagir, { signal });
  ouvir('pointerdown', ({ pointerId, x, y }) => dedos.set(pointerId, { x, y, origem: x }));
  ouvir('pointerup', ({ pointerId }) => dedos.delete(pointerId));
  ouvir('pointerleave', ({ pointerId }) => dedos.delete(pointerId));
  ouvir('pointermove', ({ pointerId: dedo, x, y }) => {
    const antes = dedos.get(dedo);
    if (!antes) return;
    const [dx, dy] = [x - antes.x, y - antes.y];
    if (Math.hypot(dx, dy) < DESLIZE) return;
    const [deitado, emPe] = [dx > 0 ? 'leste' : 'oeste', dy > 0 ? 'sul' : 'norte'] as const;
    const rumo = Math.abs(dx) > Math.abs(dy) ? deitado : emPe;
    dedos.set(dedo, { ...antes, x, y, rumo });
    if (rumo !== antes.rumo) ouvinte({ dedo, rumo, origem: antes.origem });
  });
}
