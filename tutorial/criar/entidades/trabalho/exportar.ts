import { strToU8, zipSync } from 'fflate';
import type { Projeto } from '../../../oficina/motor/Motor';
import { MOLDES } from '../../moldes/moldes';
import { escreverTeste } from '../../moldes/preencherMolde';
import { lerCriacoes } from '../Criacao';

/** O teste de cada entidade. É escrito na hora, para acompanhar o nome que a classe tem agora. */
export function testesDe(arquivos: Projeto): Projeto {
  const testes = lerCriacoes(arquivos)
    // O teste do molde põe a entidade na sala pelo símbolo.
    .filter(({ classe, tipo, simbolo }) => classe && (simbolo || !MOLDES[tipo].ficaNaSala))
    .map((criacao): [string, string] => {
      const nomes = { ...criacao, nome: criacao.nome.replace(/['\\]/g, '') };
      return [
        `test/entidades/${criacao.classe}.test.ts`,
        escreverTeste(MOLDES[criacao.tipo], nomes, criacao.arquivo.replace(/\.ts$/, '')),
      ];
    });
  return new Map(testes);
}

/** Um zip para descompactar na raiz do projeto: as classes, os desenhos e os testes. */
export function exportar(arquivos: Projeto): Uint8Array<ArrayBuffer> {
  const todos = [...testesDe(arquivos), ...arquivos];
  return zipSync(Object.fromEntries(todos.map(([caminho, texto]) => [caminho, strToU8(texto)])));
}
