import { join } from 'node:path';
import { emScript } from '../../bancada/projeto/textoEmScript';
import { gravar } from '../../sistema/arquivos';
import { construirScript } from '../../empacotador/construirScript';
import { ARQUIVO_DA_BASE } from '../../progresso/formato/versao1/base';
import { textoDaBase } from './baseDaVersao1';
import type { Capitulo } from '../../capitulos/Capitulo';
import { ARQUIVO_DOS_CAPITULOS, empacotar } from '../../capitulos/pacoteDeCapitulos';
import { escreverPaginaDaTurma } from '../paginaDaTurma';
import { lerMolde } from '../../capitulos/projetoAvulso';

const GAVETA = `<!doctype html>
<html lang="pt-BR">
<head><meta charset="utf-8"><title>A gaveta da oficina</title><script src="gaveta.js"></script></head>
<body><p>Esta página guarda o progresso da <a href="index.html">oficina</a>.</p></body>
</html>
`;

/** Escreve os arquivos de todos os capítulos, a gaveta do progresso e a página da turma. */
export async function escreverDadosDaOficina(site: string, todos: Capitulo[]): Promise<void> {
  const pasta = join(site, 'tutorial');
  gravar(join(pasta, ARQUIVO_DOS_CAPITULOS), empacotar(todos, lerMolde(todos)));
  gravar(join(pasta, ARQUIVO_DA_BASE), emScript(textoDaBase()));
  // No Firefox, o progresso fica preso ao endereço desta página: ela nunca pode mudar de nome.
  gravar(join(pasta, 'gaveta.html'), GAVETA);
  await construirScript('ferramentas/progresso/gaveta/paginaDaGaveta.ts', pasta, 'gaveta');
  await escreverPaginaDaTurma(site, todos);
}
