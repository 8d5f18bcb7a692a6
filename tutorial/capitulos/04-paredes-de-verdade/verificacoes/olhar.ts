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

/** Diz se esta figura foi desenhada nesta casa. */
export function ha(figura: string, { coluna, linha }: Casa): boolean {
  return palco.figuras.some((f) => f.figura === figura && f.coluna === coluna && f.linha === linha);
}

const SETAS = [
  { seta: 'cima', volta: 'baixo', dx: 0, dy: -1 },
  { seta: 'direita', volta: 'esquerda', dx: 1, dy: 0 },
  { seta: 'baixo', volta: 'cima', dx: 0, dy: 1 },
  { seta: 'esquerda', volta: 'direita', dx: -1, dy: 0 },
];

/** O que aconteceu quando o herói tentou entrar em uma casa. */
export interface Tentativa {
  readonly casa: Casa;
  readonly entrou: boolean;
  readonly aviso: string;
}

/** Leva o herói por todo o chão que ele alcança, e tenta as quatro setas em cada casa. */
export function passear(vistas = new Set<string>()): Tentativa[] {
  const aqui = heroi();
  vistas.add(JSON.stringify(aqui));
  return SETAS.flatMap(({ seta, volta, dx, dy }) => {
    const casa = { coluna: aqui.coluna + dx, linha: aqui.linha + dy };
    if (vistas.has(JSON.stringify(casa))) return [];
    apertar(seta);
    const entrou = JSON.stringify(heroi()) === JSON.stringify(casa);
    const tentativa = { casa, entrou, aviso: palco.avisos.join(' ') };
    if (!entrou) return [tentativa];
    const adiante = ha('chao', casa) ? passear(vistas) : [];
    apertar(volta);
    return [tentativa, ...adiante];
  });
}
