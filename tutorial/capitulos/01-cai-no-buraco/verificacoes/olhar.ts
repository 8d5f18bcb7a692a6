// Roda o seu programa e olha o que ficou no palco.
import '../src/navegador/principal';
import { palco } from '../view/palco';

const noPalco = ({ coluna, linha }: { coluna: number; linha: number }): boolean =>
  coluna >= 0 && coluna <= 8 && linha >= 0 && linha <= 8;

export const figuras = palco.figuras.filter(noPalco);
export const textos = palco.textos.filter(noPalco);

export const heroi = figuras.find(({ figura }) =>
  ['heroi', 'cacadora', 'alquimista'].includes(figura),
);

/** O que está escrito a tantas casas à direita e abaixo do herói. */
export function textoPerto(direita: number, abaixo: number): string | undefined {
  const achado = textos.find(
    ({ coluna, linha }) =>
      heroi && coluna === heroi.coluna + direita && linha === heroi.linha + abaixo,
  );
  return achado?.texto.trim() || undefined;
}

export const nome = textoPerto(0, -1);
