import { basename } from 'node:path';
import recortarFonte from 'subset-font';
import type { Plugin } from 'vite';

/** O que se escreve em português, além do ASCII. */
const DO_PORTUGUES = 'áàâãçéêíóôõúÁÀÂÃÇÉÊÍÓÔÕÚ\u00a0ºª·×…–—“”‘’';
/** Das setas em diante só há símbolos, e as fontes quase não os têm: não vale baixar nada por eles. */
const SIMBOLOS: Faixa = [0x2190, 0x10ffff];
const SIMBOLOS_DAS_FONTES = '↑↓−∕';
const ASCII: Faixa = [0, 0x7f];

/** Do primeiro código ao último, com os dois. */
type Faixa = readonly [number, number];

/**
 * Põe ao lado de cada fonte um recorte só com as letras do português. A inteira continua lá, e o
 * navegador só a baixa se aparecer outra letra, como o ñ de uma semente.
 */
export function fontesEmDuas(): Plugin {
  return {
    name: 'fontes-em-duas',
    enforce: 'post',
    async generateBundle(_opcoes, saida) {
      const arquivos = Object.values(saida).filter((item) => item.type === 'asset');
      const folhas = arquivos.filter(({ fileName }) => fileName.endsWith('.css'));
      const letras =
        String.fromCharCode(...Array(ASCII[1]).keys()) + DO_PORTUGUES + SIMBOLOS_DAS_FONTES;
      for (const { fileName, source } of arquivos) {
        if (!fileName.endsWith('.woff2')) continue;
        const recorte = this.emitFile({
          type: 'asset',
          name: basename(fileName).replace(/-latin-(\d+-[a-z]+).*/, '-pt-$1.woff2'),
          source: await recortarFonte(Buffer.from(source), letras, { targetFormat: 'woff2' }),
        });
        for (const folha of folhas) {
          const nomes = [basename(fileName), basename(this.getFileName(recorte))] as const;
          folha.source = desdobrarRegra(String(folha.source), ...nomes);
        }
      }
    },
  };
}

/** Troca o `@font-face` de uma fonte por dois, que dividem entre si todos os caracteres. */
export function desdobrarRegra(css: string, inteira: string, recorte: string): string {
  const codigos = Array.from(DO_PORTUGUES, (letra) => letra.charCodeAt(0)).sort((a, b) => a - b);
  const comuns = [ASCII, ...codigos.map((codigo): Faixa => [codigo, codigo]), SIMBOLOS];
  const raras = comuns
    .map(([, fim], i): Faixa => [fim + 1, (comuns[i + 1]?.[0] ?? 0) - 1])
    .filter(([inicio, fim]) => inicio <= fim);
  return css.replace(/@font-face\s*\{[^}]*\}/g, (regra) =>
    regra.includes(inteira)
      ? limitar(regra, raras) + limitar(regra.replace(inteira, recorte), comuns)
      : regra,
  );
}

function limitar(regra: string, faixas: readonly Faixa[]): string {
  const escritas = faixas.map((faixa) => `U+${faixa.map((n) => n.toString(16)).join('-')}`);
  return regra.replace('{', `{unicode-range:${escritas.join()};`);
}
