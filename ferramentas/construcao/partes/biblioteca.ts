import { appendFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';
import { apagar, gravar, ler, RAIZ } from '../../sistema/arquivos';
import { empacotar, SO_CODIGO } from '../../empacotador/empacotar';
import { comentarioDeLicencas } from '../../empacotador/licencas';

const ENTRADA = 'src/biblioteca';
const IMPORTACAO = /(from |import\()(['"])(\.[^'"]*)\2/g;

/** Escreve `biblioteca/`: um módulo sem dependências, para o Node e o navegador, e os tipos dele. */
export async function construirBiblioteca(saida: string): Promise<void> {
  const destino = join(saida, 'biblioteca');
  apagar(destino);
  const { pacotes } = await empacotar({
    ...SO_CODIGO,
    build: {
      outDir: destino,
      emptyOutDir: false,
      target: 'es2022',
      minify: false,
      lib: { entry: join(RAIZ, `${ENTRADA}.ts`), formats: ['es'], fileName: () => 'wumboss.js' },
    },
  });
  appendFileSync(join(destino, 'wumboss.js'), comentarioDeLicencas('js', pacotes));
  for (const [modulo, texto] of declararTipos()) {
    // Sem a extensão, quem compila com `nodenext` não acharia os tipos.
    gravar(join(destino, `${modulo}.d.ts`), texto.replace(IMPORTACAO, '$1$2$3.js$2'));
  }
}

/** O `.d.ts` da entrada e os de tudo o que ela cita, pelo caminho sem extensão. */
export function declararTipos(): Map<string, string> {
  const { compilerOptions } = JSON.parse(ler(RAIZ, 'tsconfig.json'));
  const { options } = ts.convertCompilerOptionsFromJson(compilerOptions, RAIZ);
  const ajustes = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };
  const programa = ts.createProgram([join(RAIZ, `${ENTRADA}.ts`)], {
    ...options,
    ...ajustes,
    types: [],
    lib: ['lib.es2023.d.ts'],
  });

  const tipos = new Map([[ENTRADA, '']]);
  for (const modulo of tipos.keys()) {
    programa.emit(programa.getSourceFile(join(RAIZ, `${modulo}.ts`)), (_nome, texto) => {
      tipos.set(modulo, texto);
      for (const [, , , caminho = ''] of texto.matchAll(IMPORTACAO)) {
        const citado = posix.join(posix.dirname(modulo), caminho);
        if (!tipos.has(citado)) tipos.set(citado, '');
      }
    });
  }
  return tipos;
}
