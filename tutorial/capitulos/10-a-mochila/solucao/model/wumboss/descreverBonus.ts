import type { Bonus } from './Item';

/** Um bônus por extenso, como "ataque +2, defesa +1". */
export function descreverBonus(bonus: Bonus): string {
  const partes: string[] = [];
  if (bonus.ataque) partes.push(`ataque +${bonus.ataque}`);
  if (bonus.defesa) partes.push(`defesa +${bonus.defesa}`);
  return partes.join(', ');
}
