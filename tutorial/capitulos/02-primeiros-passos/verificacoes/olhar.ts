// Roda o seu programa, aperta as teclas por você e olha o que ficou no palco.
import { expect } from 'vitest';
import '../src/navegador/principal';
import { apertar, palco, type Casa } from '../view/palco';

export { apertar, palco };

export const HEROIS = ['heroi', 'cacadora', 'alquimista'];

/** Onde o herói foi desenhado por último. */
export function heroi(): Casa {
  const achado = palco.figuras.findLast(({ figura }) => HEROIS.includes(figura));
  expect(achado, 'Não achei o herói no palco. A função desenharTudo foi chamada?').toBeDefined();
  return { coluna: achado?.coluna ?? 0, linha: achado?.linha ?? 0 };
}
