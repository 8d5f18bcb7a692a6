import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { empacotar } from '../../empacotador/empacotar';
import { comentarioDeLicencas } from '../../empacotador/licencas';
import { iconeEmbutido } from '../arte';
import { avisoNoJogo } from '../navegadorAntigo';
import { paginaClassica } from '../../../vite.config';
import { naBancada } from '../../capitulos/bancada';
import { mudar } from '../../bancada/projeto/Projeto';
import { lugar, trechoDoJogo, type Capitulo } from '../../capitulos/Capitulo';
import { tsconfigDoProjeto } from '../../capitulos/projetoAvulso';

/** Constrói o jogo como ele fica no fim do capítulo. */
export async function construirResultado(capitulo: Capitulo, destino: string): Promise<void> {
  const projeto = mudar(capitulo.fim, new Map([['tsconfig.json', tsconfigDoProjeto()]]));
  const { pacotes } = await naBancada(projeto, (pasta) =>
    empacotar({
      configFile: false,
      root: join(pasta, 'src', 'navegador'),
      logLevel: 'warn',
      plugins: [paginaClassica(), iconeEmbutido(), avisoNoJogo()],
      build: { outDir: destino, emptyOutDir: true },
    }),
  ).catch((erro: Error) => {
    throw new Error(`${lugar(capitulo.nome, 'resultado')}: ${erro.message}`, { cause: erro });
  });
  appendFileSync(join(destino, 'index.html'), comentarioDeLicencas('html', pacotes));
}

/**
 * Abre o resultado do capítulo e joga o `roteiro.ts` dele, que confere a novidade na tela.
 * @throws Error se a página dá algum erro, ou se o roteiro não vê o que espera.
 */
export async function jogarResultado(
  capitulo: Capitulo,
  pagina: Page,
  endereco: string,
): Promise<void> {
  const arquivo = join(capitulo.pasta, 'roteiro.ts');
  const onde = lugar(capitulo.nome, `passo ${capitulo.passos.at(-1)?.nome}, no navegador`);
  if (!existsSync(arquivo)) throw new Error(`${onde}: falta o arquivo roteiro.ts.`);
  const { roteiro } = await import(pathToFileURL(arquivo).href);

  const erros: string[] = [];
  pagina.on('pageerror', (erro) => erros.push(erro.message));
  pagina.on('console', (aviso) => aviso.type() === 'error' && erros.push(aviso.text()));
  await pagina.goto(endereco + trechoDoJogo(capitulo));
  if (erros.length === 0) await roteiro(pagina).catch((erro: Error) => erros.push(erro.message));
  if (erros.length > 0) throw new Error(`${onde}: ${erros.join('\n')}`);
}
