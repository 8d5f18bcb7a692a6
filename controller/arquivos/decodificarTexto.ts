import { ErroDeArquivo } from '../../model/nucleo/erros/ErroDeArquivo';
import { escreverTamanho } from './limites';

/** Como começam os arquivos que costumam ser entregues por engano no lugar de um texto. */
const ASSINATURAS: readonly (readonly [inicio: RegExp, oQueE: string])[] = [
  [/^50 4b 03 04/, 'uma planilha (.xlsx ou .ods) ou outro arquivo compactado'],
  [/^d0 cf 11 e0/, 'uma planilha antiga do Excel (.xls)'],
  // PNG, JPEG, GIF e WebP; depois BMP, TIFF e o HEIC dos celulares.
  [/^(89 50 4e 47|ff d8 ff|47 49 46 38|52 49 46 46 (.. ){4}57 45)/, 'uma imagem'],
  [/^(42 4d (.. ){4}00 00|49 49 2a 00|4d 4d 00 2a|(.. ){4}66 74 79 70 68)/, 'uma imagem'],
  [/^25 50 44 46/, 'um PDF'],
  [/^7b 5c 72 74 66/, 'um texto com formatação (.rtf)'],
];

/** Os bytes de 128 a 159 no Windows-1252. Algumas versões do Node erram justo esta faixa. */
const FAIXA_DO_WINDOWS = '€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ';

/**
 * Transforma os bytes de um arquivo em texto, seja ele UTF-8, UTF-16 ou Windows-1252. Se não for
 * texto, ou passar do limite, lança um `ErroDeArquivo` que diz o que ele é.
 *
 * @param bytes - O conteúdo do arquivo.
 * @param arquivo - O nome dele, para a mensagem de erro.
 * @param conselho - O que fazer para obter um arquivo que sirva.
 * @param limite - O tamanho máximo, em bytes.
 */
export function decodificarTexto(
  bytes: Uint8Array,
  arquivo: string,
  conselho: string,
  limite = Infinity,
): string {
  const recusar = (oQueE: string): ErroDeArquivo =>
    new ErroDeArquivo(arquivo, [{ linha: 1, coluna: 1, mensagem: `${oQueE} ${conselho}` }]);

  const inicio = Array.from(bytes.subarray(0, 12), (byte) => byte.toString(16).padStart(2, '0'));
  const formato = ASSINATURAS.find(([assinatura]) => assinatura.test(inicio.join(' ')));
  if (formato) throw recusar(`Este arquivo é ${formato[1]}, e não texto simples.`);
  if (bytes.length > limite) throw recusar(`O arquivo passa de ${escreverTamanho(limite)}.`);

  const texto = decodificar(bytes);
  if (texto.includes('\0')) throw recusar('Este arquivo não é texto em UTF-8, UTF-16 ou ANSI.');
  return texto;
}

/** O texto de bytes que já se sabe serem texto. */
export function decodificar(bytes: Uint8Array): string {
  const utf16 = variedadeDeUtf16(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Um acento do Windows-1252 quase nunca forma UTF-8 válido: é assim que se distinguem os dois.
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (letra) => FAIXA_DO_WINDOWS.charAt(letra.charCodeAt(0) - 128))
      .replace(/^ï»¿/, '');
  }
}

function variedadeDeUtf16(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Sem a marca do começo, o que denuncia o UTF-16 é o zero que acompanha cada letra comum.
  const amostra = bytes.subarray(0, 200);
  const cheioDeZeros = (lado: number): boolean =>
    amostra.filter((byte, indice) => byte === 0 && indice % 2 === lado).length > amostra.length / 4;
  if (cheioDeZeros(1)) return 'utf-16le';
  return cheioDeZeros(0) ? 'utf-16be' : undefined;
}
