import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { codigoDe } from './disco';
import { ErroDoSistema } from './ErroDoSistema';

/** Cria arquivos em uma pasta. Se algum já existe com outro conteúdo, não cria nenhum. */
export function criarArquivos(pasta: string, arquivos: ReadonlyMap<string, Uint8Array>): void {
  const novos = new Map<string, Uint8Array>();
  const conflitos: string[] = [];
  for (const [arquivo, conteudo] of arquivos) {
    const destino = join(pasta, arquivo);
    const existente = lerSeExistir(destino);
    if (!existente) novos.set(destino, conteudo);
    else if (!existente.isFile() || !fs.readFileSync(destino).equals(conteudo))
      conflitos.push(arquivo);
  }
  if (conflitos.length > 0) {
    const lista = conflitos.slice(0, 3).join(', ') + (conflitos.length > 3 ? ' e outros' : '');
    throw new ErroDoSistema(
      `Não copiei nada, para não trocar o que já está em "${pasta}": ${lista}.\n` +
        'Escolha uma pasta nova, ou tire de lá esses arquivos.',
    );
  }
  gravarTodos(pasta, novos);
}

/**
 * Se a gravação falha, nada fica. Se o processo morre, só ficam arquivos inteiros, e repetir o
 * comando cria os outros: cada um ganha o seu nome depois de escrito.
 */
function gravarTodos(pasta: string, arquivos: ReadonlyMap<string, Uint8Array>): void {
  const incompleto = join(pasta, '.wumboss-incompleto');
  const criados = [incompleto];
  try {
    for (const [destino, conteudo] of arquivos) {
      criados.push(fs.mkdirSync(dirname(destino), { recursive: true }) ?? destino);
      fs.writeFileSync(incompleto, conteudo);
      fs.renameSync(incompleto, destino);
    }
  } catch (erro) {
    for (const criado of criados) fs.rmSync(criado, { recursive: true, force: true });
    throw erro;
  }
}

/** Um arquivo no lugar de uma pasta do caminho lança erro aqui, antes de qualquer cópia. */
function lerSeExistir(caminho: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(caminho);
  } catch (erro) {
    if (codigoDe(erro) === 'ENOENT') return undefined;
    throw erro;
  }
}
