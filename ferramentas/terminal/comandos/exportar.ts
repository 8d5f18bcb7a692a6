import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import { contar } from '../../../view/comum/texto/frases';
import { criarArquivos } from '../criarArquivos';
import { tentar } from '../disco';
import { ErroDoSistema } from '../ErroDoSistema';
import { conferirSite, ficaDentro } from '../site/conferirSite';
import type { Subcomando } from '../../../src/cli/Subcomando';
import { escrever } from '../../../src/cli/Terminal';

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
    tentar(`exportar para "${pasta}"`, () =>
      criarArquivos(
        pasta,
        new Map(arquivos.map((nome) => [nome, fs.readFileSync(join(site, nome))])),
      ),
    );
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
