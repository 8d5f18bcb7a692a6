import { strToU8, zipSync } from 'fflate';
import type { Projeto } from '../../bancada/projeto/Projeto';
import { testesGenericos } from './testes';

/** Um zip para descompactar na raiz do projeto: as classes, os desenhos e os testes. */
export function exportar(meus: Projeto, jogo: Projeto): Uint8Array<ArrayBuffer> {
  const todos = [...testesGenericos(meus, jogo), ...meus];
  return zipSync(Object.fromEntries(todos.map(([caminho, texto]) => [caminho, strToU8(texto)])));
}
