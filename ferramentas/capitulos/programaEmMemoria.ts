import { join } from 'node:path';
import ts from 'typescript';
import { ler, RAIZ } from '../sistema/arquivos';
import { ehGlobal } from '../bancada/motor/tipos/ehGlobal';
import type { Versao } from './Versoes';

// Esta pasta não existe no disco. Fica dentro do projeto para enxergar o node_modules dele.
const PASTA = join(RAIZ, 'tutorial', 'em-memoria').replaceAll('\\', '/') + '/';
const PACOTES = `${PASTA}pacotes.ts`;

/** Os tipos do Vitest, nos capítulos: usar dele algo fora deste subconjunto é um erro de tipo. */
export const SUBCONJUNTO = join(RAIZ, 'ferramentas/bancada/motor/testes/subconjunto.d.ts');

const { compilerOptions } = ts.parseConfigFileTextToJson('', ler(RAIZ, 'tsconfig.json')).config;
const opcoes: ts.CompilerOptions = {
  ...ts.convertCompilerOptionsFromJson(compilerOptions, RAIZ).options,
  paths: { vitest: [SUBCONJUNTO] },
};

// Os pacotes não mudam de um programa para outro: são procurados e lidos uma vez só.
const disco = ts.createCompilerHost(opcoes);
const procuras = ts.createModuleResolutionCache(RAIZ, disco.getCanonicalFileName, opcoes);
const lidos = new Map<string, ts.SourceFile | undefined>();
const globais = new Map<string, boolean>();

/** Cada versão mora em uma pasta só dela. */
export function caminhoDe({ numero, arquivo }: Versao): string {
  return `${PASTA}${numero}/${arquivo}`;
}

/** Tira de uma mensagem do compilador as pastas que quem aprende não tem. */
export function semAPasta(mensagem: string): string {
  // O caminho não é comparado com PASTA porque, no nome de um tipo, os acentos vêm escapados.
  return mensagem.replace(/(?<=["'])(?:[A-Za-z]:)?\/[^"\n]*?\/em-memoria\/\d+\//g, '');
}

/** Um programa do TypeScript em que várias versões do mesmo arquivo convivem. */
export function programaEmMemoria(
  raizes: Iterable<Versao>,
  pacotes: readonly string[],
  ajustes: ts.CompilerOptions = {},
): ts.Program {
  const todas = new Set(raizes);
  for (const versao of todas) versao.importa.forEach((outra) => todas.add(outra));
  const versoes = new Map([...todas].map((versao) => [caminhoDe(versao), versao]));
  const importacoes = pacotes.map((nome) => `import ${JSON.stringify(nome)};`).join('\n');

  return ts.createProgram(
    [PACOTES, ...versoes.keys()],
    { ...opcoes, ...ajustes },
    {
      ...disco,
      jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeErrors,
      getModuleResolutionCache: () => procuras,
      getSourceFile(caminho, linguagem) {
        const texto = caminho === PACOTES ? importacoes : versoes.get(caminho)?.texto;
        if (texto !== undefined) return ts.createSourceFile(caminho, texto, linguagem);
        if (!lidos.has(caminho)) lidos.set(caminho, disco.getSourceFile(caminho, linguagem));
        return lidos.get(caminho);
      },
      resolveModuleNameLiterals: (nomes, origem, _referencia, _opcoes, fonte) =>
        nomes.map((nome) => {
          const versao = versoes.get(origem);
          if (versao && ts.isExternalModuleNameRelative(nome.text)) {
            return { resolvedModule: resolvido(versao.importa.get(nome.text)) };
          }
          const modo = ts.getModeForUsageLocation(fonte, nome, opcoes);
          const de = versao ? PACOTES : origem;
          return ts.resolveModuleName(nome.text, de, opcoes, disco, procuras, undefined, modo);
        }),
    },
  );
}

/** Se importar este pacote, em qualquer arquivo, cria nomes globais. */
export function pacoteEhGlobal(nome: string): boolean {
  if (!globais.has(nome)) {
    const programa = programaEmMemoria([], [nome], { noLib: true, types: [] });
    globais.set(nome, programa.getSourceFiles().some(ehGlobal));
  }
  return globais.get(nome) === true;
}

function resolvido(versao?: Versao): ts.ResolvedModuleFull | undefined {
  const extension = /(\.d)?\.\w+$/.exec(versao?.arquivo ?? '')?.[0] ?? '';
  return versao && { resolvedFileName: caminhoDe(versao), extension };
}
