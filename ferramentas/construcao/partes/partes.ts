import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { apagar, gravar, ler, listar, RAIZ } from '../../sistema/arquivos';
import { rodarNode } from '../../sistema/processos';
import { registrarPacotes } from '../../empacotador/licencas';

interface Receita {
  /** O arquivo cuja falta mostra que a parte precisa ser refeita. */
  readonly produto: string;
  readonly fazer: (saida: string, capitulo?: string) => Promise<void>;
}

// Cada parte só carrega as suas ferramentas quando é pedida. A ordem importa: o manual e o
// tutorial têm links para as páginas da API, a busca lê os dois, e as licenças são as de todos.
const RECEITAS = {
  jogo: {
    produto: 'site/jogar/index.html',
    fazer: async (saida) => (await import('./pacotes')).construirJogo(saida),
  },
  cli: {
    produto: 'cli/wumboss.js',
    fazer: async (saida) => (await import('./pacotes')).construirCli(saida),
  },
  biblioteca: {
    produto: 'biblioteca/wumboss.js',
    fazer: async (saida) => (await import('./biblioteca')).construirBiblioteca(saida),
  },
  api: {
    produto: 'site/api/index.html',
    fazer: async (saida) =>
      (await import('../../site/api/construirApi')).construirApi(join(saida, 'site')),
  },
  paginas: {
    produto: 'site/index.html',
    fazer: async (saida) =>
      (await import('../../site/paginas')).construirPaginas(join(saida, 'site')),
  },
  motor: {
    produto: 'site/oficina/motor/typescript.js',
    fazer: async (saida) => (await import('./motor')).construirMotor(join(saida, 'site')),
  },
  tutorial: {
    produto: 'site/tutorial/index.html',
    fazer: async (saida, capitulo) =>
      (await import('../../site/tutorial/paginas')).construirTutorial(
        join(saida, 'site'),
        capitulo,
      ),
  },
  oficina: {
    produto: 'site/oficina/pagina/oficina.js',
    fazer: async (saida) =>
      (await import('../../site/tutorial/construirOficina')).construirOficina(join(saida, 'site')),
  },
  criar: {
    produto: 'site/criar/index.html',
    fazer: async (saida) =>
      (await import('../../site/paginaDeCriar')).construirCriar(join(saida, 'site')),
  },
  busca: {
    produto: 'site/busca/index.html',
    fazer: async (saida) =>
      (await import('../../site/busca/construirBusca')).construirBusca(join(saida, 'site')),
  },
  licencas: {
    produto: 'site/licencas.html',
    fazer: async (saida): Promise<void> =>
      (await import('../../site/paginaDeLicencas')).construirLicencas(saida, LUGARES),
  },
} satisfies Record<string, Receita>;

/** Um pedaço de `dist/` que pode ser construído sozinho. */
export type Parte = keyof typeof RECEITAS;

/** Como se chama, para quem lê, o lugar de cada parte da construção. */
const LUGARES: Record<Exclude<Parte, 'licencas'>, string> = {
  jogo: 'jogos',
  motor: 'oficina',
  oficina: 'oficina',
  tutorial: 'tutorial',
  criar: 'Criar',
  paginas: 'site',
  busca: 'busca',
  api: 'API',
  cli: 'terminal',
  biblioteca: 'biblioteca',
};

/** Todas as partes. */
export const PARTES = Object.keys(RECEITAS) as Parte[];

/** Diz se um nome digitado é o de uma parte. */
export function ehParte(nome: string): nome is Parte {
  return Object.hasOwn(RECEITAS, nome);
}

/**
 * Constrói as partes pedidas. Se alguma falha, as outras terminam, e o erro cita todas as falhas.
 * @param capitulo O número do único capítulo a refazer. Sem ele, o tutorial sai inteiro.
 */
export async function construir(
  saida: string,
  partes: readonly Parte[] = PARTES,
  capitulo?: string,
): Promise<void> {
  const impressao = impressaoDasFontes();
  const falhas: string[] = [];
  for (const parte of PARTES.filter((nome) => partes.includes(nome))) {
    apagar(carimbo(saida, parte));
    try {
      await registrarPacotes(saida, parte, () => RECEITAS[parte].fazer(saida, capitulo));
      if (parte !== 'tutorial' || !capitulo) gravar(carimbo(saida, parte), impressao);
      console.error(`✓ ${parte}`);
    } catch (erro) {
      falhas.push(`✗ ${parte}: ${erro instanceof Error ? erro.message : String(erro)}`);
    }
  }
  if (falhas.length > 0) throw new Error(`A construção falhou.\n${falhas.join('\n')}`);
}

/**
 * Constrói, em outro processo, só o que falta ou ficou velho. Assim quem chamou não fica com a
 * memória dos compiladores.
 */
export async function construirSePreciso(
  saida: string,
  partes: readonly Parte[] = PARTES,
): Promise<boolean> {
  const impressao = impressaoDasFontes();
  const velhas = partes.filter(
    (parte) =>
      !existsSync(join(saida, RECEITAS[parte].produto)) ||
      !existsSync(carimbo(saida, parte)) ||
      ler(carimbo(saida, parte)) !== impressao,
  );
  if (velhas.length === 0) return true;
  console.error(`Construindo: ${velhas.join(', ')}…`);
  return rodarNode([
    'ferramentas/construcao/iniciar.js',
    'construir',
    '--saida',
    saida,
    '--partes',
    velhas.join(),
  ]);
}

function carimbo(saida: string, parte: Parte): string {
  return join(saida, '.carimbos', parte);
}

/** Um resumo que muda sempre que um arquivo de origem é criado, alterado ou apagado. */
function impressaoDasFontes(): string {
  const pastas = ['model', 'controller', 'view', 'src', 'data', 'docs', 'tutorial', 'ferramentas'];
  const arquivos = [
    ...['LICENSE', 'package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.ts'],
    ...pastas.flatMap((pasta) => listar(join(RAIZ, pasta)).map((nome) => `${pasta}/${nome}`)),
  ];
  const resumo = createHash('sha256');
  for (const arquivo of arquivos) {
    const dados = statSync(join(RAIZ, arquivo), { throwIfNoEntry: false });
    resumo.update(`${arquivo} ${dados?.size} ${dados?.mtimeMs}\n`);
  }
  return resumo.digest('hex');
}
