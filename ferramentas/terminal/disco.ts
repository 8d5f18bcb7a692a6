import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ErroDoSistema } from './ErroDoSistema';

const CAUSAS = new Map([
  ['ENOENT', 'o arquivo ou a pasta não existe'],
  ['EISDIR', 'isso é uma pasta, e não um arquivo'],
  ['ENOTDIR', 'uma parte do caminho é um arquivo, e não uma pasta'],
  ['EEXIST', 'já há um arquivo com esse nome'],
  ['EACCES', 'falta permissão'],
  ['EPERM', 'falta permissão'],
  ['EBUSY', 'outro programa está usando o arquivo'],
  ['EROFS', 'o disco é só para leitura'],
  ['ENOSPC', 'o disco está cheio'],
  ['ENAMETOOLONG', 'o nome é comprido demais'],
]);

/** O código de um erro do sistema, como `ENOENT`. */
export function codigoDe(erro: unknown): string {
  return erro instanceof Error && 'code' in erro ? String(erro.code) : '';
}

/** Por que o sistema recusou, em português. */
export function causaDe(erro: unknown): string {
  return CAUSAS.get(codigoDe(erro)) ?? `o sistema respondeu ${codigoDe(erro) || String(erro)}`;
}

/** Faz algo no disco. Se falhar, lança um `ErroDoSistema`: "Não consegui (o quê): (a causa)." */
export function tentar<T>(oQue: string, fazer: () => T): T {
  try {
    return fazer();
  } catch (erro) {
    if (erro instanceof ErroDoSistema) throw erro;
    throw new ErroDoSistema(`Não consegui ${oQue}: ${causaDe(erro)}.`);
  }
}

/** Lê um arquivo até um byte além do limite: basta para recusá-lo sem carregar um filme inteiro. */
export function lerBytes(arquivo: string, limite: number): Uint8Array {
  return tentar(`ler "${arquivo}"`, () => {
    const descritor = fs.openSync(arquivo, 'r');
    try {
      const bytes = new Uint8Array(limite + 1);
      let total = 0;
      for (let lidos = 1; lidos > 0 && total < bytes.length; total += lidos) {
        lidos = fs.readSync(descritor, bytes, total, bytes.length - total, null);
      }
      return bytes.subarray(0, total);
    } finally {
      fs.closeSync(descritor);
    }
  });
}

/** Grava em um arquivo vizinho e só então troca os dois: se a luz cair, o antigo fica inteiro. */
export function gravarDeUmaVez(arquivo: string, texto: string): void {
  comRascunho(arquivo, texto, fs.renameSync);
}

/** Lança agora o erro que {@link gravarDeUmaVez} lançaria depois. Não muda o arquivo. */
export function ensaiarGravacao(arquivo: string): void {
  comRascunho(arquivo, '', () => {});
}

function comRascunho(
  arquivo: string,
  texto: string,
  usar: (rascunho: string, destino: string) => void,
): void {
  tentar(`gravar "${arquivo}"`, () => {
    const antigo = fs.statSync(arquivo, { throwIfNoEntry: false });
    if (antigo ? !antigo.isFile() : /(^|[\\/])$/.test(arquivo)) {
      throw new ErroDoSistema(`Não consegui gravar "${arquivo}": isso não é o nome de um arquivo.`);
    }
    // Se o nome é um atalho, quem muda é o arquivo para o qual ele aponta.
    const destino = antigo ? fs.realpathSync(arquivo) : arquivo;
    if (antigo) fs.accessSync(destino, fs.constants.W_OK);
    const rascunho = join(dirname(destino), `.${basename(destino)}.${process.pid}.tmp`);
    try {
      fs.writeFileSync(rascunho, texto, { mode: antigo?.mode, flush: true });
      usar(rascunho, destino);
    } finally {
      fs.rmSync(rascunho, { force: true });
    }
  });
}
