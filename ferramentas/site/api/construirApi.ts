import { join, posix } from 'node:path';
import {
  Application,
  Converter,
  DefaultTheme,
  IndexEvent,
  PageEvent,
  ReflectionKind,
  TSConfigReader,
} from 'typedoc';
import type { DocumentationEntryPoint, ProjectReflection, Router } from 'typedoc';
import ts from 'typescript';
import { historiaDasClasses } from '../../capitulos/historiaDasClasses';
import { lerCapitulos } from '../../capitulos/lerCapitulos';
import { gravar, ler, listar, RAIZ } from '../../sistema/arquivos';
import { incluir } from '../../empacotador/licencas';
import { CLASSES_DA_API } from '../classesDaApi';
import { MAPA_DA_API } from '../enderecos';
import { raizDe, recursos, rodape, topo } from '../moldura';
import { agruparMembros } from './agruparMembros';
import { cobrarComentarios } from './cobrarComentarios';
import { Guia } from './Guia';
import { cru } from './html';
import { lerExemplos } from './lerExemplos';
import { listarClasses } from './listarClasses';
import { CAMADAS, organizar } from './organizar';
import portugues from './portugues.json';
import { tornarAcessivel } from './tornarAcessivel';
import { vestirTema } from './vestirTema';

// O TypeDoc exige um endereço para o código-fonte, que o site não traz.
const SEM_LINK = 'sem-link';

const ESTILOS = ['api.css', 'api-quadros.css', 'api-arvores.css'];

const GRUPOS = ['Classes', 'Interfaces', 'Construtores', 'Propriedades', 'Acessores', 'Métodos'];

/**
 * Escreve `api/` com o TypeDoc.
 * @throws Error se houver qualquer aviso, como uma exportação sem comentário.
 */
export async function construirApi(site: string, raiz = RAIZ): Promise<void> {
  const app = await Application.bootstrap(
    {
      name: 'O código por dentro',
      tsconfig: join(raiz, 'tsconfig.json'),
      displayBasePath: raiz,
      alwaysCreateEntryPointModule: true,
      readme: 'none',
      lang: 'pt-BR',
      locales: { 'pt-BR': portugues },
      logLevel: 'Warn',
      disableGit: true,
      sourceLinkTemplate: SEM_LINK,
      excludeExternals: true,
      githubPages: false,
      hideGenerator: true,
      useFirstParagraphOfCommentAsSummary: true,
      highlightLanguages: ['typescript', 'json', 'shellscript'],
      customCss: join(RAIZ, 'ferramentas/site/recursos/api.css'),
      groupOrder: [...CAMADAS.map(([, titulo]) => titulo), ...GRUPOS, '*'],
      navigation: { excludeReferences: true },
      sort: ['kind', 'alphabetical'],
      visibilityFilters: { protected: true },
      // Um tipo que só o próprio arquivo usa não precisa ser exportado.
      validation: { notExported: false, invalidLink: true },
    },
    [new TSConfigReader()],
  );

  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => organizar(project), 1000);
  app.renderer.hooks.on('head.end', ({ page }) => cru(recursos(raizDe(`api/${page.url}`))));
  app.renderer.hooks.on('body.begin', ({ page }) => cru(topo(`api/${page.url}`)));
  app.renderer.hooks.on('body.end', ({ page }) => cru(rodape(`api/${page.url}`)));
  app.renderer.hooks.on('sidebar.begin', ({ relativeURL }) =>
    cru(`<a class="atalho" href="${relativeURL('hierarchy.html')}">Quem herda de quem</a>`),
  );
  // Quem busca `curar` quer o de Criatura, e não o mesmo método em cada uma das suas filhas.
  app.renderer.on(IndexEvent.PREPARE_INDEX, (indice) => {
    for (let i = indice.searchResults.length - 1; i >= 0; i--) {
      if (indice.searchResults[i]?.flags.isInherited) indice.removeResult(i);
    }
  });
  app.renderer.on(PageEvent.END, (pagina) => {
    pagina.contents = tornarAcessivel(pagina.contents ?? '')
      .replace(new RegExp(`<a href="${SEM_LINK}">([^<]*)</a>`, 'g'), '<code>$1</code>')
      // Em file:// o navegador recusa um SVG de outro arquivo. Os ícones já vêm também por script.
      .replace(/[./]*assets\/icons\.svg#/g, '#');
  });

  const projeto = app.converter.convert(lerCamadas(raiz, app));
  cobrarComentarios(projeto, app.logger);
  app.validate(projeto);

  const guia = new Guia(projeto, lerExemplos(raiz), historiaDasClasses(lerCapitulos(raiz)));
  agruparMembros(guia);
  app.renderer.preRenderAsyncJobs.push(async () => {
    const { router, theme } = app.renderer;
    if (router) {
      gravar(join(site, MAPA_DA_API), JSON.stringify(mapear(projeto, router)));
      gravar(join(site, CLASSES_DA_API), JSON.stringify(listarClasses(guia, router)));
    }
    if (theme instanceof DefaultTheme) vestirTema(theme, guia, site);
  });
  await app.generateDocs(projeto, join(site, 'api'));
  // O TypeDoc copia para o site o script dele, que já vem com o buscador lunr dentro.
  incluir(['typedoc', 'lunr'].map((nome) => join(RAIZ, 'node_modules', nome)));
  // O TypeDoc só aceita uma folha de estilo.
  const estilos = ESTILOS.map((nome) => ler(RAIZ, 'ferramentas/site/recursos', nome));
  gravar(join(site, 'api', 'assets', 'custom.css'), estilos.join('\n'));
  if (app.logger.hasErrors() || app.logger.hasWarnings()) {
    throw new Error('o TypeDoc deu os avisos acima, e cada um deles precisa ser corrigido.');
  }
}

/**
 * Entrega os arquivos já lidos porque a busca do TypeDoc se perde em uma pasta como "wumboss (1)".
 * Os tipos não são conferidos aqui: isso é do `npm test`.
 */
function lerCamadas(raiz: string, app: Application): DocumentationEntryPoint[] {
  const arquivos = CAMADAS.flatMap(([camada]) =>
    listar(join(raiz, camada)).map((arquivo) => `${camada}/${arquivo}`),
  ).filter((arquivo) => arquivo.endsWith('.ts'));
  const caminhos = arquivos.map((arquivo) => join(raiz, arquivo));
  const program = ts.createProgram(caminhos, app.options.getCompilerOptions(app.logger));
  return arquivos.flatMap((displayName) => {
    const sourceFile = program.getSourceFile(join(raiz, displayName));
    return !sourceFile || sourceFile.isDeclarationFile
      ? []
      : [{ displayName, program, sourceFile }];
  });
}

/** A página de cada pasta e de cada arquivo, para os links do manual. */
function mapear(projeto: ProjectReflection, router: Router): Record<string, string> {
  const mapa: Record<string, string> = {};
  for (const pasta of projeto.getChildrenByKind(ReflectionKind.Module)) {
    mapa[pasta.name] = `api/${router.getFullUrl(pasta)}`;
    for (const item of pasta.children ?? []) {
      const arquivo = item.sources?.[0]?.fileName ?? '';
      mapa[posix.dirname(arquivo)] ??= `api/${router.getFullUrl(pasta)}`;
      const daNome = posix.basename(arquivo, '.ts') === item.name;
      if (daNome || !mapa[arquivo]) mapa[arquivo] = `api/${router.getFullUrl(item)}`;
    }
  }
  return mapa;
}
