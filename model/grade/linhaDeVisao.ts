import type { Posicao } from '../nucleo/Posicao';
import type { Criterio } from './posicoes';

/** Diz se `b` está dentro do círculo de centro `a` (é o teorema de Pitágoras, sem a raiz). */
export function dentroDoRaio(a: Posicao, b: Posicao, raio: number): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy <= raio * raio;
}

/** Percorre a reta de `de` até `para`, uma casa por vez, e diz se nada a interrompe. */
function retaLivre(de: Posicao, para: Posicao, bloqueia: Criterio): boolean {
  const dx = para.x - de.x;
  const dy = para.y - de.y;
  const passos = Math.max(Math.abs(dx), Math.abs(dy));
  // Arredonda para longe do zero, para que a visão seja igual nas quatro direções.
  const trecho = (total: number, passo: number): number =>
    Math.sign(total) * Math.round((Math.abs(total) * passo) / passos);

  let antes = de;
  for (let passo = 1; passo <= passos; passo++) {
    const casa = { x: de.x + trecho(dx, passo), y: de.y + trecho(dy, passo) };
    if (passo < passos && bloqueia(casa)) return false;
    // Duas paredes que se tocam pela quina não deixam fresta, mas o canto atrás delas aparece.
    const diagonal = casa.x !== antes.x && casa.y !== antes.y;
    if (diagonal && !bloqueia(casa)) {
      if (bloqueia({ x: casa.x, y: antes.y }) && bloqueia({ x: antes.x, y: casa.y })) return false;
    }
    antes = casa;
  }
  return true;
}

/** Diz se uma casa enxerga a outra. Vale nos dois sentidos: quem vê também é visto. */
export function haLinhaDeVisao(a: Posicao, b: Posicao, bloqueia: Criterio): boolean {
  return retaLivre(a, b, bloqueia) || retaLivre(b, a, bloqueia);
}
