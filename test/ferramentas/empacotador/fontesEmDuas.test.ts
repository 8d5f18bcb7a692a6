import { expect, it } from 'vitest';
import { desdobrarRegra } from '../../../ferramentas/empacotador/fontesEmDuas';

const OUTRA = '@font-face{font-family:B;src:url(./b.woff2)}';
const css = desdobrarRegra(
  `@font-face{font-family:A;src:url(./a.woff2)}${OUTRA}`,
  'a.woff2',
  'pt.woff2',
);

function arquivosDe(letra: string): string[] {
  const codigo = letra.codePointAt(0) ?? 0;
  return [...css.matchAll(/unicode-range:([^;]+);[^}]*url\(\.\/(\w+)/g)]
    .filter(([, faixas]) =>
      [...faixas.matchAll(/U\+(\w+)-(\w+)/g)].some(
        ([, inicio, fim]) => parseInt(inicio, 16) <= codigo && codigo <= parseInt(fim, 16),
      ),
    )
    .map(([, , arquivo]) => arquivo);
}

it('o português e os símbolos ficam com o recorte, e as outras letras, com a fonte inteira', () => {
  for (const letra of 'aZ9çÃ…↑🧿') expect(arquivosDe(letra), letra).toEqual(['pt']);
  for (const letra of 'ñü€œ') expect(arquivosDe(letra), letra).toEqual(['a']);
  expect(css).toContain(OUTRA);
});

it('cada caractere tem uma fonte, e só uma', () => {
  for (let codigo = 0; codigo < 0x2200; codigo++) {
    expect(arquivosDe(String.fromCodePoint(codigo))).toHaveLength(1);
  }
});
