import { readFileSync } from 'node:fs';

/**
 * Sozinho, o `?raw` do Vite só entende UTF-8. O Excel grava em "ANSI", e o Bloco de Notas pode
 * gravar em UTF-16.
 * @type {import('vite').Plugin}
 */
export const textosDeDados = {
  name: 'textos-de-dados',
  enforce: 'pre',
  load(id) {
    const arquivo = /^(.*\/data\/[^?]+)\?raw$/.exec(id)?.[1];
    if (!arquivo) return undefined;
    this.addWatchFile(arquivo);
    const texto = decodificar(readFileSync(arquivo));
    return { code: `export default ${JSON.stringify(texto)};`, moduleType: 'js' };
  },
};

/** @param {Uint8Array} bytes */
function decodificar(bytes) {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Algumas versões do Node erram as aspas curvas e os travessões, se não lerem aos poucos.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
