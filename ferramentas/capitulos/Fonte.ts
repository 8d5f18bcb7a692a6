import { join } from 'node:path';
import { ler, listar } from '../sistema/arquivos';
import { lerBlocos, type Bloco } from './blocos';
import type { Projeto } from '../bancada/projeto/Projeto';
import { lugar } from './Capitulo';
import { lerFicha, type Ficha } from './Ficha';

/** As pastas do jogo publicado. */
export const PASTAS_DO_JOGO = ['model/', 'controller/', 'view/', 'src/', 'data/'];
/** A pasta dos capítulos. */
export const CAPITULOS = 'tutorial/capitulos/';
/** O espaço entre `<!-- passo 1-heroi -->` e `<!-- fim -->`. */
export const VAGA = /^<!-- ((?:passo|engano) \S+|solucao|baixar) -->\n([\s\S]*?)^<!-- fim -->$/gm;

/** Um capítulo como está guardado, antes de os blocos serem aplicados. */
export interface Fonte {
  readonly nome: string;
  readonly ficha: Ficha;
  /** O README.md. */
  readonly texto: string;
  /** Os blocos de cada passo, pelo nome, na ordem do texto. */
  readonly passos: ReadonlyMap<string, readonly Bloco[]>;
  readonly solucao: readonly Bloco[];
  /** Os arquivos de `fornecidos/`, com o caminho que têm no projeto. */
  readonly fornecidos: Projeto;
  readonly verificacoes: Projeto;
}

/** Diz se o arquivo fica em uma das pastas do jogo. */
export function ehDoJogo(arquivo: string): boolean {
  return PASTAS_DO_JOGO.some((pasta) => arquivo.startsWith(pasta));
}

/** Os arquivos que algum passo do capítulo escreve, muda ou apaga. */
export function arquivosDosPassos({ passos }: Fonte): string[] {
  return [...passos.values()].flat().map(({ arquivo }) => arquivo);
}

/**
 * Os arquivos de `fornecidos/` que chegam com este passo ou, sem passo, no início. Cada um chega no
 * primeiro passo que o cita em `prontos`; se nenhum o cita, no início.
 */
export function fornecidosEm({ ficha, passos, fornecidos }: Fonte, passo?: string): Projeto {
  const chegada = (arquivo: string): string | undefined =>
    [...passos.keys()].find((um) => ficha.prontos[um]?.includes(arquivo));
  return new Map([...fornecidos].filter(([arquivo]) => chegada(arquivo) === passo));
}

/** Os arquivos de texto destas pastas, com o caminho a partir da raiz. */
export function lerPastas(raiz: string, pastas: readonly string[]): Projeto {
  const arquivos = pastas.flatMap((pasta) => listar(join(raiz, pasta)).map((nome) => pasta + nome));
  const textos = arquivos.filter((arquivo) => !/\.(png|jpg|gz|woff2?|zip)$/.test(arquivo));
  return new Map(textos.map((arquivo) => [arquivo, ler(raiz, arquivo)]));
}

/** Os arquivos que estão dentro de uma pasta, com o caminho a partir dela. */
export function dentroDe(pasta: string, arquivos: Projeto): Projeto {
  const dentro = [...arquivos].filter(([arquivo]) => arquivo.startsWith(pasta));
  return new Map(dentro.map(([arquivo, texto]) => [arquivo.slice(pasta.length), texto]));
}

/** Os capítulos que há entre os arquivos do repositório, em ordem. */
export function lerFontes(repositorio: Projeto): Fonte[] {
  const capitulos = dentroDe(CAPITULOS, repositorio);
  const nomes = new Set([...capitulos.keys()].map((arquivo) => arquivo.replace(/\/.*/, '')));
  return [...nomes].sort().map((nome) => {
    try {
      return lerFonte(nome, dentroDe(`${nome}/`, capitulos));
    } catch (erro) {
      throw new Error(`${lugar(nome)}: ${(erro as Error).message}`, { cause: erro });
    }
  });
}

function lerFonte(nome: string, arquivos: Projeto): Fonte {
  if (!/^\d\d-[a-z0-9-]+$/.test(nome)) throw new Error('o nome da pasta deve ser como 07-nome.');
  const falta = ['capitulo.json', 'README.md'].find((arquivo) => !arquivos.has(arquivo));
  if (falta) throw new Error(`falta o arquivo ${falta}.`);
  const ficha = lerFicha(arquivos.get('capitulo.json') ?? '');
  const texto = arquivos.get('README.md') ?? '';

  const passos = new Map<string, Bloco[]>();
  let solucao: Bloco[] = [];
  for (const [, vaga = '', conteudo = ''] of texto.matchAll(VAGA)) {
    const blocos = lerBlocos(conteudo).filter(({ arquivo }) => arquivo);
    if (vaga === 'solucao') solucao = blocos;
    else if (vaga.startsWith('passo ')) passos.set(vaga.slice('passo '.length), blocos);
  }
  const esquecido = Object.keys(ficha.prontos).find((passo) => !passos.has(passo));
  if (esquecido) throw new Error(`capitulo.json cita o passo ${esquecido}, que o texto não tem.`);

  const verificacoes = new Map([...arquivos].filter(([um]) => um.startsWith('verificacoes/')));
  const fornecidos = dentroDe('fornecidos/', arquivos);
  return { nome, ficha, texto, passos, solucao, fornecidos, verificacoes };
}
