import Encoding from 'encoding-japanese';
import { filetypename } from 'magic-bytes.js';
import { ErroDeArquivo } from '../../model/nucleo/erros/ErroDeArquivo';
import { escreverTamanho } from './limites';

/** O que costuma ser entregue por engano no lugar de um texto, e como dizer o que é. */
const ENGANOS: readonly (readonly [tipos: readonly string[], oQueE: string])[] = [
  [['zip'], 'uma planilha (.xlsx ou .ods) ou outro arquivo compactado'],
  [['xls'], 'uma planilha antiga do Excel (.xls)'],
  [['png', 'jpg', 'gif', 'webp', 'bmp', 'tif', 'tiff', 'heif', 'avif'], 'uma imagem'],
  [['pdf'], 'um PDF'],
  [['rtf'], 'um texto com formatação (.rtf)'],
];

const ESC = 0x1b;
const ESPACO = 0x20;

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

  // A assinatura de um .bmp é só "BM", e uma sala pode muito bem se chamar "BMX".
  const tipos = filetypename(bytes).filter((tipo) => tipo !== 'bmp' || bytes.includes(0));
  const engano = ENGANOS.find(([nomes]) => nomes.some((nome) => tipos.includes(nome)));
  if (engano) throw recusar(`Este arquivo é ${engano[1]}, e não texto simples.`);
  if (bytes.length > limite) throw recusar(`O arquivo passa de ${escreverTamanho(limite)}.`);

  const texto = decodificar(bytes);
  if (bytes.includes(0) && ehIlegivel(texto)) {
    throw recusar('Este arquivo não é texto em UTF-8, UTF-16 ou ANSI.');
  }
  return texto;
}

/** O texto de bytes que já se sabe serem texto. */
export function decodificar(bytes: Uint8Array): string {
  // O detector reserva o ESC para uma codificação japonesa, e aqui ele é um caractere qualquer.
  const semEsc = bytes.includes(ESC) ? bytes.map((byte) => (byte === ESC ? ESPACO : byte)) : bytes;
  const unicode = Encoding.detect(semEsc, ['UTF16LE', 'UTF16BE', 'UTF8']);
  const codificacao = unicode ? unicode.replace('UTF', 'utf-') : 'windows-1252';
  // Sem `stream`, algumas versões do Node erram as aspas curvas e os travessões do Windows-1252.
  return new TextDecoder(codificacao).decode(bytes, { stream: true }).replace(/^ï»¿/, '');
}

/** Lido como texto, um arquivo binário ou estragado tem zeros, ou nem duas letras comuns seguidas. */
function ehIlegivel(texto: string): boolean {
  return texto.includes('\0') || !/[\t-ÿ]{2}|^.$/s.test(texto);
}
