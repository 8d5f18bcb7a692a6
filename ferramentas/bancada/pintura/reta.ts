import type { Posicao } from '../../../model/nucleo/Posicao';

/** As casas de uma ponta à outra. Um mouse ligeiro pula casas, e o traço não pode ter buracos. */
export function reta(de: Posicao, ate: Posicao): Posicao[] {
  const passos = Math.max(Math.abs(ate.x - de.x), Math.abs(ate.y - de.y), 1);
  return Array.from({ length: passos + 1 }, (_, passo) => ({
    x: de.x + Math.round(((ate.x - de.x) * passo) / passos),
    y: de.y + Math.round(((ate.y - de.y) * passo) / passos),
  }));
}
