import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Rolldown } from 'vite';
import { lerCapitulos, lerJogo } from '../../capitulos/lerCapitulos';
import type { Modulo, Modulos } from '../../bancada/motor/execucao/Programa';
import type { Peca } from '../../bancada/motor/ponte/Pecas';
import { emScript } from '../../bancada/projeto/textoEmScript';
import { Tradutor, type Arredores } from '../../bancada/motor/traducao/Tradutor';
import { pacotesDe } from '../../../tutorial/projeto/apoio/licencas.js';
import { NAVEGADORES } from '../../../vite.config';
import { gravar, ler, RAIZ } from '../../sistema/arquivos';
import { juntarDeclaracoes } from './declaracoes';
import { empacotar, SO_CODIGO, type Embrulho } from '../../empacotador/empacotar';
import { comentarioDeLicencas, incluir } from '../../empacotador/licencas';

const MOTOR = join(RAIZ, 'ferramentas/bancada/motor');
const INSTALADOS = join(RAIZ, 'node_modules');

/** Escreve em `oficina/motor/` os scripts que o motor da oficina carrega. */
export async function construirMotor(site: string): Promise<void> {
  const arredores = lerArredores();
  const script = (entrada: string): Promise<Embrulho> =>
    emMemoria({ peca: join(MOTOR, entrada) }, { format: 'iife' });
  const codigo = ({ pedacos }: Embrulho): string => pedacos[0]?.code ?? '';

  const avulso = await script('quadro/avulso.ts');
  const bibliotecas = await empacotarBibliotecas(arredores.bibliotecas);
  const declaracoes = juntarDeclaracoes(
    arredores.opcoes,
    pacotesImportados(() => true),
  );
  const letras = pacotesDe(Object.keys(arredores.fontes).map((nome) => join(INSTALADOS, nome)));
  // Os tipos do `vitest` que a oficina mostra são nossos.
  const tipos = Object.keys(declaracoes.arquivos).filter(
    (nome) => /\.d\.[cm]?ts$/.test(nome) && !nome.includes('/vitest/'),
  );
  incluir([...letras, ...pacotesDe(tipos.map((nome) => join(RAIZ, nome)))]);

  const pecas: Record<Peca, string> = {
    typescript: codigo(await script('tipos/principal.ts')),
    quadro: codigo(await script('quadro/principal.ts')),
    avulso: codigo(avulso),
    testes: codigo(await script('testes/principal.ts')),
    bibliotecas: JSON.stringify(bibliotecas.modulos),
    tradutor: JSON.stringify({
      ...arredores,
      adiantadas: adiantar(arredores),
    }),
    consultor: JSON.stringify(declaracoes),
    licencas: comentarioDeLicencas('html', [...avulso.pacotes, ...bibliotecas.pacotes, ...letras]),
  };
  for (const [nome, texto] of Object.entries(pecas)) {
    gravar(join(site, 'oficina', 'motor', `${nome}.js`), emScript(texto));
  }
}

/** O jogo publicado e o começo de cada capítulo, já traduzidos. */
function adiantar(arredores: Arredores): Arredores['adiantadas'] {
  const tradutor = new Tradutor(arredores);
  const projetos = [...lerCapitulos().map(({ inicio }) => inicio), lerJogo()];
  return Object.assign({}, ...projetos.map((projeto) => tradutor.adiantar(projeto)));
}

/** A oficina oferece as bibliotecas e as fontes que o jogo publicado usa no navegador. */
export function lerArredores(): Arredores {
  const fontes = [...lerJogo().values()]
    .flatMap((texto) => texto.match(/(?<=url\(')@fontsource\/[^']+\.woff2/g) ?? [])
    .map((fonte) => {
      const bytes = readFileSync(join(INSTALADOS, fonte), 'base64');
      return [fonte, `data:font/woff2;base64,${bytes}`];
    });
  return {
    opcoes: JSON.parse(ler(RAIZ, 'tsconfig.json')).compilerOptions,
    bibliotecas: pacotesImportados((importacao) => !importacao.startsWith('import type')),
    fontes: Object.fromEntries(fontes),
  };
}

/** As bibliotecas, como módulos que o carregador entende. */
async function empacotarBibliotecas(
  nomes: readonly string[],
): Promise<{ modulos: Modulos; pacotes: readonly string[] }> {
  const entradas = Object.fromEntries(nomes.map((nome, indice) => [`b${indice}`, nome]));
  const { pedacos, pacotes } = await emMemoria(entradas, { format: 'cjs', esModule: true });
  const nomeDe = (arquivo: string): string => entradas[arquivo.replace('.js', '')] ?? arquivo;
  const modulos = pedacos.map(({ fileName, code, imports }): [string, Modulo] => {
    const ligacoes = Object.fromEntries(imports.map((outro) => [`./${outro}`, nomeDe(outro)]));
    return [nomeDe(fileName), { codigo: code, ligacoes, antes: imports.map(nomeDe) }];
  });
  return { modulos: Object.fromEntries(modulos), pacotes };
}

function pacotesImportados(conta: (importacao: string) => boolean): string[] {
  const nomes = [...lerJogo()].flatMap(([arquivo, texto]) =>
    [...texto.matchAll(/(?:^import (?:[^';]+ from )?|\bimport\()'([\w@][^':]*)'/gm)]
      .filter(([importacao]) => arquivo.endsWith('.ts') && conta(importacao))
      .map(([, nome]) => String(nome)),
  );
  return [...new Set(nomes)].sort();
}

function emMemoria(
  input: Record<string, string>,
  saida: Rolldown.OutputOptions,
): Promise<Embrulho> {
  return empacotar({
    ...SO_CODIGO,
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
}
