import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { lerJogo } from '../../tutorial/montagem/lerCapitulos';
import type { Modulo, Modulos } from '../../tutorial/oficina/motor/execucao/Programa';
import { scriptDaPeca, type Peca } from '../../tutorial/oficina/motor/ponte/Pecas';
import type { Arredores } from '../../tutorial/oficina/motor/traducao/Tradutor';
import { NAVEGADORES } from '../../vite.config';
import { gravar, ler, RAIZ } from '../arquivos';
import { juntarDeclaracoes } from './declaracoes';

const MOTOR = join(RAIZ, 'tutorial', 'oficina', 'motor');

/** Escreve em `oficina/motor/` os scripts que o motor da oficina carrega. */
export async function construirMotor(site: string): Promise<void> {
  const arredores = lerArredores();
  const script = async (entrada: string): Promise<string> => {
    const [pedaco] = await empacotar({ peca: join(MOTOR, entrada) }, { format: 'iife' });
    return pedaco?.code ?? '';
  };
  const pecas: Record<Peca, string> = {
    typescript: await script('tipos/principal.ts'),
    quadro: await script('quadro/principal.ts'),
    avulso: await script('quadro/avulso.ts'),
    testes: await script('testes/principal.ts'),
    bibliotecas: JSON.stringify(await empacotarBibliotecas(arredores.bibliotecas)),
    tradutor: JSON.stringify(arredores),
    consultor: JSON.stringify(
      juntarDeclaracoes(
        arredores.opcoes,
        pacotesImportados(() => true),
      ),
    ),
  };
  for (const [nome, texto] of Object.entries(pecas)) {
    gravar(join(site, 'oficina', 'motor', `${nome}.js`), scriptDaPeca(texto));
  }
}

/** A oficina oferece as bibliotecas e as fontes que o jogo publicado usa no navegador. */
export function lerArredores(): Arredores {
  const fontes = [...lerJogo().values()]
    .flatMap((texto) => texto.match(/(?<=url\(')@fontsource\/[^']+\.woff2/g) ?? [])
    .map((fonte) => {
      const bytes = readFileSync(join(RAIZ, 'node_modules', fonte), 'base64');
      return [fonte, `data:font/woff2;base64,${bytes}`];
    });
  return {
    opcoes: JSON.parse(ler(RAIZ, 'tsconfig.json')).compilerOptions,
    bibliotecas: pacotesImportados(
      (arquivo, importacao) =>
        !/^(src\/cli|view\/site)\//.test(arquivo) && !importacao.startsWith('import type'),
    ),
    fontes: Object.fromEntries(fontes),
  };
}

/** As bibliotecas, como módulos que o carregador entende. */
export async function empacotarBibliotecas(nomes: readonly string[]): Promise<Modulos> {
  const entradas = Object.fromEntries(nomes.map((nome, indice) => [`b${indice}`, nome]));
  const pedacos = await empacotar(entradas, { format: 'cjs', esModule: true });
  const nomeDe = (arquivo: string): string => entradas[arquivo.replace('.js', '')] ?? arquivo;
  const modulos = pedacos.map(({ fileName, code, imports }): [string, Modulo] => {
    const ligacoes = Object.fromEntries(imports.map((outro) => [`./${outro}`, nomeDe(outro)]));
    return [nomeDe(fileName), { codigo: code, ligacoes, antes: imports.map(nomeDe) }];
  });
  return Object.fromEntries(modulos);
}

function pacotesImportados(conta: (arquivo: string, importacao: string) => boolean): string[] {
  const nomes = [...lerJogo()].flatMap(([arquivo, texto]) =>
    [...texto.matchAll(/(?:^import (?:[^';]+ from )?|\bimport\()'([\w@][^':]*)'/gm)]
      .filter(([importacao]) => arquivo.endsWith('.ts') && conta(arquivo, importacao))
      .map(([, nome]) => String(nome)),
  );
  return [...new Set(nomes)].sort();
}

async function empacotar(
  input: Record<string, string>,
  saida: Rolldown.OutputOptions,
): Promise<Rolldown.OutputChunk[]> {
  const resultado = await build({
    configFile: false,
    root: RAIZ,
    publicDir: false,
    // O TypeScript cita módulos do Node que nunca usa em um navegador, e cada um daria um aviso.
    logLevel: 'error',
    build: {
      write: false,
      target: NAVEGADORES,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input,
        preserveEntrySignatures: saida.format === 'cjs' && 'strict',
        output: { ...saida, entryFileNames: '[name].js', chunkFileNames: 'comum-[hash].js' },
      },
    },
  });
  return (resultado as Rolldown.RolldownOutput).output.filter((item) => item.type === 'chunk');
}
