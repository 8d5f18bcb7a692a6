import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import { contar } from '../../../view/texto/frases';
import { codigoDe, tentar } from '../disco';
import { ErroDoSistema } from '../ErroDoSistema';
import { conferirSite, ficaDentro } from '../site/conferirSite';
import type { Subcomando } from '../Subcomando';
import { escrever } from '../Terminal';

/** `wumboss exportar PASTA`. Só cria arquivos: nunca troca nem apaga um que já exista. */
export const subcomando: Subcomando = {
  nome: 'exportar',
  descricao: 'copia o site para um pendrive ou uma hospedagem',
  argumentos: ['PASTA'],
  opcoes: {},
  exemplos: ['wumboss exportar site-da-turma', 'wumboss exportar E:\\wumboss'],

  executar({ argumentos: [pasta = ''] }, terminal) {
    if (pasta === '') throw new ErroDeOpcao('O nome da pasta está vazio.');
    const site = conferirSite(terminal.site);
    if (ficaDentro(resolve(pasta), site)) {
      throw new ErroDoSistema(`"${pasta}" fica dentro do próprio site. Escolha outra pasta.`);
    }
    const arquivos = listar(site);
    tentar(`exportar para "${pasta}"`, () => copiar(arquivos, site, pasta));
    escrever(terminal.saida, `O site está em "${pasta}": ${contar(arquivos.length, 'arquivo')}.`);
    escrever(terminal.saida, `Para abri-lo, dê dois cliques em ${resolve(pasta, 'index.html')}`);
    return 0;
  },
};

function listar(site: string, subpasta = ''): string[] {
  return fs.readdirSync(join(site, subpasta), { withFileTypes: true }).flatMap((item) => {
    const caminho = join(subpasta, item.name);
    return item.isDirectory() ? listar(site, caminho) : [caminho];
  });
}

function copiar(arquivos: readonly string[], site: string, pasta: string): void {
  const novos: string[] = [];
  const conflitos: string[] = [];
  for (const arquivo of arquivos) {
    const destino = join(pasta, arquivo);
    const existente = lerSeExistir(destino);
    if (!existente) novos.push(arquivo);
    else if (!existente.isFile() || !iguais(destino, join(site, arquivo))) conflitos.push(arquivo);
  }
  if (conflitos.length > 0) {
    const lista = conflitos.slice(0, 3).join(', ') + (conflitos.length > 3 ? ' e outros' : '');
    throw new ErroDoSistema(
      `Não copiei nada, para não trocar o que já está em "${pasta}": ${lista}.\n` +
        'Escolha uma pasta nova, ou tire de lá esses arquivos.',
    );
  }
  for (const arquivo of novos) {
    fs.mkdirSync(dirname(join(pasta, arquivo)), { recursive: true });
    fs.copyFileSync(join(site, arquivo), join(pasta, arquivo), fs.constants.COPYFILE_EXCL);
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

function iguais(um: string, outro: string): boolean {
  if (fs.statSync(um).size !== fs.statSync(outro).size) return false;
  return fs.readFileSync(um).equals(fs.readFileSync(outro));
}
