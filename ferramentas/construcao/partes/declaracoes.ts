import ts from 'typescript';
import type { Declaracoes } from '../../bancada/motor/tipos/ServicoDeTipos';
import { ler, RAIZ } from '../../sistema/arquivos';

/** Os comentários destes, em inglês, são mais da metade de tudo o que o compilador teria de ler. */
const SEM_COMENTARIOS = /(lib\.dom|@types\/node\/|undici-types|valibot).*\.d\.[cm]?ts$/;

/**
 * Os arquivos de tipos de que um projeto precisa, para o compilador que roda sem disco. Quem os
 * escolhe é o próprio TypeScript: fica tudo o que ele lê ao abrir um arquivo que importa os pacotes.
 */
export function juntarDeclaracoes(opcoes: object, pacotes: readonly string[]): Declaracoes {
  const arquivos: Record<string, string> = {
    // Assim, usar do Vitest algo que a oficina não tem é um erro de tipo.
    '/node_modules/vitest/index.d.ts': ler(
      RAIZ,
      'ferramentas/bancada/motor/testes/subconjunto.d.ts',
    ),
    // O programa de terminal lê a versão daqui.
    '/package.json': '{ "version": "1.0.0", "type": "module" }',
  };
  const { options } = ts.convertCompilerOptionsFromJson(opcoes, RAIZ);
  const entrada = `${RAIZ.replaceAll('\\', '/')}entrada.ts`;
  const anfitriao = ts.createCompilerHost(options);
  anfitriao.getCurrentDirectory = () => RAIZ;
  anfitriao.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  anfitriao.readFile = (caminho) => {
    if (caminho === entrada) return pacotes.map((nome) => `import '${nome}';`).join('');
    const [texto, pasta] = [ts.sys.readFile(caminho), caminho.indexOf('/node_modules/')];
    if (texto !== undefined && pasta >= 0) {
      const enxuto = SEM_COMENTARIOS.test(caminho)
        ? texto.replace(/^\s*\/\*\*[\s\S]*?\*\//gm, '')
        : texto;
      return (arquivos[caminho.slice(pasta)] = enxuto);
    }
    return texto;
  };
  ts.createProgram([entrada], options, anfitriao);
  return { opcoes, arquivos };
}
