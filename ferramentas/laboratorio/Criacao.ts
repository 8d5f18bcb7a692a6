import { nomeDoArquivo } from '../bancada/projeto/caminhos';
import type { Projeto } from '../bancada/projeto/Projeto';
import { MOLDES, type TipoDeMolde } from './moldes/moldes';

/** A pasta em que o jogo procura as entidades. */
export const ENTIDADES = 'model/wumboss/entidades/';
/** A pasta em que o jogo procura os desenhos. */
export const SPRITES = 'data/sprites/wumboss/';
const TIPOS = Object.keys(MOLDES) as TipoDeMolde[];

/** Uma classe de entidade, pelo que se lê no texto dela. O que não dá para ler fica vazio. */
export interface Criacao {
  readonly arquivo: string;
  /** A posição da classe no arquivo, que pode ter mais de uma. */
  readonly ordem: number;
  readonly classe: string;
  readonly tipo: TipoDeMolde;
  readonly id: string;
  readonly nome: string;
  readonly simbolo: string;
}

/** O arquivo do desenho de quem tem este id. */
export function spriteDe(id: string): string {
  return `${SPRITES}${id}.txt`;
}

/** Diz se o jogo procura entidades neste arquivo. */
export function ehDeEntidade(arquivo: string): boolean {
  return arquivo.startsWith(ENTIDADES) && /(?<!\.test)\.ts$/.test(arquivo);
}

/** As entidades de um projeto. O código não roda: a lista existe mesmo com ele pela metade. */
export function lerCriacoes(projeto: Projeto): Criacao[] {
  return [...projeto]
    .filter(([arquivo]) => ehDeEntidade(arquivo))
    .sort(([a], [b]) => nomeDoArquivo(a).localeCompare(nomeDoArquivo(b)))
    .flatMap(([arquivo, texto]) => lerClasses(arquivo, texto));
}

/** As entidades de um arquivo. Sem nenhuma ficha à vista, ele conta como uma, para não sumir. */
export function lerClasses(arquivo: string, texto: string): Criacao[] {
  const classes = texto
    .replace(/^[ \t]*(\/\/|\/?\*).*$/gm, '')
    .split(/(?=\bclass\s)/)
    .slice(1)
    .filter((trecho) => /\bficha\b[^=;]{0,200}=\s*\{/.test(trecho));
  return (classes.length > 0 ? classes : ['']).map((trecho, ordem) => {
    const [, classe = '', base] = /^class\s+(\w+)(?:\s+extends\s+(\w+))?/.exec(trecho) ?? [];
    const campo = (nome: string): string =>
      new RegExp(`\\b${nome}\\s*:\\s*(['"\`])(.*?)\\1`).exec(trecho)?.[2] ?? '';
    const tipo =
      TIPOS.find((um) => MOLDES[um].base === base) ??
      TIPOS.find((um) => arquivo.startsWith(`${ENTIDADES}${MOLDES[um].pasta}/`)) ??
      'inimigo';
    const id = /^[a-z][a-z\d_-]*$/.test(campo('id')) ? campo('id') : '';
    const nome = campo('nome') || nomeDoArquivo(arquivo);
    return { arquivo, ordem, classe, tipo, id, nome, simbolo: campo('simbolo') };
  });
}
