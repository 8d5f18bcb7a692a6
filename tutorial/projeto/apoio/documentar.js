import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Application, PageEvent, TSConfigReader } from 'typedoc';
import ts from 'typescript';
import { acharErro } from './acharErro.js';
import { listar } from './disco.js';

/** Os outros jogos ficam de fora: eles repetem nomes do Submundo, como `Saida`. */
const DO_SUBMUNDO = /^model\/((nucleo|grade|wumboss)\/.+|[^/]+)(?<!\.test)\.ts$/;
const INDICE = resolve('.vite/api.ts');

/**
 * `npm run api`: escreve em `api/` uma página para cada classe do modelo, com os seus TSDoc.
 * @returns {Promise<boolean>} Se deu certo.
 */
export async function documentar() {
  const erro = acharErro();
  const arquivos = listar().filter((arquivo) => DO_SUBMUNDO.test(arquivo));
  if (erro || arquivos.length === 0) {
    console.log(`Ainda não dá para documentar.\n\n${erro ?? 'Não há código na pasta model/.'}\n`);
    return false;
  }
  // Com um arquivo que exporta tudo, as classes saem em uma lista só, e um {@link} acha qualquer uma.
  mkdirSync('.vite', { recursive: true });
  writeFileSync(INDICE, arquivos.map((nome) => `export * from "../${nome}";\n`).join(''));

  const traducao = JSON.parse(readFileSync('apoio/typedoc.json', 'utf8'));
  const app = await Application.bootstrap(
    {
      name: 'O meu Submundo',
      readme: 'none',
      lang: 'pt-BR',
      locales: { 'pt-BR': traducao },
      logLevel: 'Warn',
      disableSources: true,
      validation: { notExported: false },
    },
    [new TSConfigReader()],
  );
  // Aberta com dois cliques, a página não pode buscar os ícones em outro arquivo.
  app.renderer.on(PageEvent.END, (pagina) => {
    pagina.contents = pagina.contents?.replace(/[./]*assets\/icons\.svg#/g, '#');
  });

  const program = ts.createProgram([INDICE], app.options.getCompilerOptions(app.logger));
  const sourceFile = /** @type {ts.SourceFile} */ (program.getSourceFile(INDICE));
  const projeto = app.converter.convert([{ displayName: 'model', program, sourceFile }]);
  app.validate(projeto);
  await app.generateDocs(projeto, resolve('api'));
  if (app.logger.hasErrors()) return false;
  console.log('A documentação está em api/index.html. Abra com dois cliques.');
  return true;
}
