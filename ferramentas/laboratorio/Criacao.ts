import { simplificar } from '../../model/nucleo/simplificar';
import { nomeDoArquivo } from '../bancada/projeto/caminhos';
import type { Projeto } from '../bancada/projeto/Projeto';
import { ACOES, ENTIDADES } from './moldes/Molde';
import { MOLDES, TIPOS, type TipoDeMolde } from './moldes/moldes';

export { ENTIDADES };

/** A pasta em que o jogo procura os desenhos. */
export const SPRITES = 'data/sprites/wumboss/';
const FICHA = /\bficha\b[^=;]{0,200}=\s*\{/;
const VERBO = /\bverbo\b[^=;]{0,40}=\s*['"`]/;

/** Uma classe de entidade ou de ação, pelo que se lê no texto dela. O que não há fica vazio. */
export interface Criacao {
  readonly arquivo: string;
  /** A posição da classe no arquivo, que pode ter mais de uma. */
  readonly ordem: number;
  readonly classe: string;
  readonly tipo: TipoDeMolde;
  readonly id: string;
  readonly nome: string;
  readonly simbolo: string;
  /** O verbo de uma ação, seguido dos sinônimos, todos sem acentos. */
  readonly verbos: readonly string[];
  readonly tecla: string;
}

/** O arquivo do desenho de quem tem este id. */
export function spriteDe(id: string): string {
  return `${SPRITES}${id}.txt`;
}

/** Diz se o jogo procura entidades ou ações neste arquivo. */
export function ehDeCriacao(arquivo: string): boolean {
  const naPasta = arquivo.startsWith(ENTIDADES) || arquivo.startsWith(ACOES);
  return naPasta && /(?<!\.test)\.ts$/.test(arquivo);
}

/** Diz se ela aparece na tela, e por isso tem um sprite. */
export function temDesenho({ tipo }: Criacao): boolean {
  return MOLDES[tipo].ficha !== undefined;
}

/** As criações de um projeto. O código não roda: a lista existe mesmo com ele pela metade. */
export function lerCriacoes(projeto: Projeto): Criacao[] {
  return [...projeto]
    .filter(([arquivo]) => ehDeCriacao(arquivo))
    .sort(([a], [b]) => nomeDoArquivo(a).localeCompare(nomeDoArquivo(b)))
    .flatMap(([arquivo, texto]) => lerClasses(arquivo, texto));
}

/** As criações de um arquivo. Sem nenhuma à vista, ele conta como uma, para não sumir. */
export function lerClasses(arquivo: string, texto: string): Criacao[] {
  // Um arquivo solto ainda não tem pasta que diga o que ele é.
  const deAcoes = ehDeCriacao(arquivo)
    ? arquivo.startsWith(ACOES)
    : !FICHA.test(texto) && VERBO.test(texto);
  const classes = texto
    .replace(/^[ \t]*(\/\/|\/?\*).*$/gm, '')
    .split(/(?=\bclass\s)/)
    .slice(1)
    .filter((trecho) => (deAcoes ? VERBO : FICHA).test(trecho));
  return (classes.length > 0 ? classes : ['']).map((trecho, ordem) => {
    const [, classe = '', base] = /^class\s+(\w+)(?:\s+extends\s+(\w+))?/.exec(trecho) ?? [];
    const lidos = deAcoes ? lerAcao(trecho, classe) : lerEntidade(trecho, arquivo, base);
    return { arquivo, ordem, classe, ...lidos, nome: lidos.nome || nomeDoArquivo(arquivo) };
  });
}

type Lidos = Omit<Criacao, 'arquivo' | 'ordem' | 'classe'>;

function lerEntidade(trecho: string, arquivo: string, base: string | undefined): Lidos {
  const campo = (nome: string): string =>
    new RegExp(`\\b${nome}\\s*:\\s*(['"\`])(.*?)\\1`).exec(trecho)?.[2] ?? '';
  const comFicha = TIPOS.filter((um) => MOLDES[um].ficha);
  const tipo =
    comFicha.find((um) => MOLDES[um].base === base) ??
    comFicha.find((um) => arquivo.startsWith(MOLDES[um].pasta)) ??
    'inimigo';
  const id = /^[a-z][a-z\d_-]*$/.test(campo('id')) ? campo('id') : '';
  return { tipo, id, nome: campo('nome'), simbolo: campo('simbolo'), verbos: [], tecla: '' };
}

function lerAcao(trecho: string, classe: string): Lidos {
  const textos = (campo: string): string[] => {
    const valor = new RegExp(`\\b${campo}\\b[^=;]{0,40}=([^;\\n]*)`).exec(trecho)?.[1] ?? '';
    return [...valor.matchAll(/(['"`])(.*?)\1/g)].map(([, , texto = '']) => simplificar(texto));
  };
  const verbos = [...textos('verbo'), ...textos('sinonimos')];
  const tecla = textos('tecla').join().toUpperCase();
  return { tipo: 'acao', id: '', nome: classe, simbolo: '', verbos, tecla };
}
