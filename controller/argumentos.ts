import type { Direcao } from '../model/grade/Direcao';
import { ErroDeComando } from '../model/nucleo/erros/ErroDeComando';
import { citar, maisParecida } from './palavras';

/** Cada palavra que vale por uma direção. */
export const NOMES_DAS_DIRECOES: ReadonlyMap<string, Direcao> = new Map([
  ['norte', 'norte'],
  ['sul', 'sul'],
  ['leste', 'leste'],
  ['oeste', 'oeste'],
  ['cima', 'norte'],
  ['baixo', 'sul'],
  ['direita', 'leste'],
  ['esquerda', 'oeste'],
  ['up', 'norte'],
  ['down', 'sul'],
  ['right', 'leste'],
  ['left', 'oeste'],
]);

/** Palavras que só ligam a frase: "mover para o norte" é o mesmo que "mover norte". */
const LIGACOES = new Set(['para', 'pra', 'pro', 'o', 'a', 'ao', 'em', 'no', 'na']);

/** Junta as palavras de um argumento, tirando as que só ligam a frase. */
export function semLigacoes(palavras: readonly string[]): string {
  return palavras.filter((palavra) => !LIGACOES.has(palavra)).join(' ');
}

/** Lê a direção que vem depois de um verbo. */
export function lerDirecao(verbo: string, palavras: readonly string[]): Direcao {
  const nome = semLigacoes(palavras);
  const direcao = NOMES_DAS_DIRECOES.get(nome);
  if (direcao) return direcao;

  const causa = nome ? `${citar(nome)} não é uma direção.` : 'Falta a direção.';
  const parecida = maisParecida(nome, NOMES_DAS_DIRECOES.keys());
  if (parecida) throw new ErroDeComando(causa, `${verbo} ${parecida}`);
  throw new ErroDeComando(`${causa} Use norte, sul, leste ou oeste, como em "${verbo} norte".`);
}

/** Lê uma casa escrita como `3 4`, `3:4`, `3,4` ou `(3, 4)`. */
export function lerCasa(verbo: string, palavras: readonly string[]): [x: number, y: number] {
  const numeros = /^\(? ?(\d{1,4})(?: ?[:,;] ?| )(\d{1,4}) ?\)?$/.exec(palavras.join(' '));
  if (numeros) return [Number(numeros[1]), Number(numeros[2])];
  throw new ErroDeComando(
    `Uma casa são dois números inteiros, a coluna e a linha, a partir de 0: "${verbo} 3 4".`,
  );
}
