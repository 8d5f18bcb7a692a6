import type { Arte } from '../../view/comum/arte/Arte';
import { arteDoJogo } from './arteDoJogo';
import type { Gabinete } from './Gabinete';

/** Os jogos da estante, fora o Wumboss. Uma pasta de `src/` com um `gabinete.ts` já é um deles. */
export const GABINETES: readonly Gabinete[] = Object.values(
  import.meta.glob<Gabinete>('../*/gabinete.ts', { eager: true, import: 'gabinete' }),
).sort((a, b) => a.ordem - b.ordem);

/** Os sprites de um gabinete. */
export function arteDe({ cartucho }: Gabinete): Arte {
  return arteDoJogo(cartucho.id);
}
