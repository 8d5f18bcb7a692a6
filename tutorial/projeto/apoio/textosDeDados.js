import Encoding from 'encoding-japanese';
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
  const achada = Encoding.detect(bytes, ['UTF16LE', 'UTF16BE', 'UTF8']);
  const nome = achada ? achada.replace('UTF', 'utf-') : 'windows-1252';
  // Algumas versões do Node erram as aspas curvas e os travessões, se não lerem aos poucos.
  return new TextDecoder(nome).decode(bytes, { stream: true });
}
