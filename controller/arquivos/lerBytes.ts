import { ErroDeArquivo } from '../../model/nucleo/erros/ErroDeArquivo';

/** Uma planilha não abre, mas quem a escolhe fica sabendo como salvá-la, em vez de não a achar. */
export const TIPOS_DE_MAPA = '.csv,.tsv,.txt,.xlsx,.xls,.ods';

/** Diz se um arquivo tem nome de jogo salvo. Os outros são tratados como mapas. */
export function pareceJogoSalvo({ name }: File): boolean {
  return /\.json$/i.test(name);
}

/** Os bytes de um arquivo, até um além do limite: o bastante para o leitor ver que ele passou. */
export async function lerBytes(arquivo: File, limite: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await arquivo.slice(0, limite + 1).arrayBuffer());
  } catch {
    const mensagem = 'Não consegui ler este arquivo. Ele é uma pasta, ou saiu do lugar?';
    throw new ErroDeArquivo(arquivo.name, [{ linha: 1, coluna: 1, mensagem }]);
  }
}
