import type { Tamanho } from '../../model/grade/Grade';
import type { Posicao } from '../../model/nucleo/Posicao';
import type { JogoDeMapas } from './JogoDeMapas';

/** Um texto por fileira, todos do mesmo tamanho, e um símbolo por casa. */
export type Linhas = readonly string[];

/** Um mapa no editor. Ele nunca muda: pintar cria outro, e por isso desfazer é só voltar a um antigo. */
export interface Mapa {
  /** O jogo a que ele pertence. */
  readonly jogo: JogoDeMapas;
  /** O nome que a pessoa deu. */
  readonly nome: string;
  /** O desenho, que pode estar pela metade ou ter erros. */
  readonly linhas: Linhas;
}

/** Quantas letras cabem em um nome. */
export const MAIOR_NOME = 60;

/** Quantas colunas e quantas fileiras há no desenho. */
export function medir(linhas: Linhas): Tamanho {
  return { largura: linhas[0]?.length ?? 0, altura: linhas.length };
}

/** O símbolo de uma casa. Fora do desenho, não há nenhum. */
export function simboloEm(linhas: Linhas, { x, y }: Posicao): string | undefined {
  return linhas[y]?.[x];
}

/** O mapa com um símbolo nestas casas. Uma peça única vai só para a última, e sai de onde estava. */
export function pintar(mapa: Mapa, casas: readonly Posicao[], simbolo: string): Mapa {
  const { unicos, chao } = mapa.jogo;
  const unica = unicos.includes(simbolo);
  const dentro = casas.filter((casa) => simboloEm(mapa.linhas, casa) !== undefined);
  if (dentro.length === 0) return mapa;

  const tirar = (linha: string): string =>
    unicos.reduce((resto, unico) => resto.replaceAll(unico, chao), linha);
  const linhas = unica ? mapa.linhas.map(tirar) : mapa.linhas;
  // Só as fileiras tocadas são copiadas: as outras, o histórico divide entre as versões.
  const tocadas: (string[] | undefined)[] = [];
  for (const { x, y } of unica ? dentro.slice(-1) : dentro) {
    (tocadas[y] ??= (linhas[y] ?? '').split(''))[x] = simbolo;
  }
  return { ...mapa, linhas: linhas.map((linha, y) => tocadas[y]?.join('') ?? linha) };
}

/** Cresce ou encolhe pela direita e por baixo. Em um jogo murado, a última parede acompanha. */
export function redimensionar(mapa: Mapa, { largura, altura }: Tamanho): Mapa {
  const { murado, parede, chao } = mapa.jogo;
  const antes = medir(mapa.linhas);
  const origem = (i: number, novo: number, velho: number): number => {
    if (!murado) return i;
    if (i === novo - 1) return velho - 1;
    return i < velho - 1 ? i : -1;
  };
  const casa = (x: number, y: number): string => {
    const de = { x: origem(x, largura, antes.largura), y: origem(y, altura, antes.altura) };
    const naBorda = x === 0 || y === 0 || x === largura - 1 || y === altura - 1;
    return simboloEm(mapa.linhas, de) ?? (murado && naBorda ? parede : chao);
  };
  const linhas = Array.from({ length: altura }, (_, y) =>
    Array.from({ length: largura }, (_, x) => casa(x, y)).join(''),
  );
  return { ...mapa, linhas };
}

/** Um mapa só com as paredes em volta e o lugar de quem joga. */
export function emBranco(jogo: JogoDeMapas): Mapa {
  const vazio = redimensionar({ jogo, nome: 'Sem nome', linhas: [] }, jogo.tamanho);
  return pintar(vazio, [{ x: 2, y: 2 }], jogo.inicio);
}

/** Um nome que cabe em uma linha, sem caracteres invisíveis. */
export function arrumarNome(texto: string): string {
  const letras = [...texto.replace(/[\p{Cc}\p{Cf}\p{Cs}\s]+/gu, ' ').trim()];
  return letras.slice(0, MAIOR_NOME).join('').trim() || 'Sem nome';
}

/**
 * Diz se algo pode ocupar uma casa. Um símbolo que o jogo não conhece pode, para ser consertado no
 * editor; não pode o que se confundiria com a pontuação do arquivo, nem o que não se vê.
 */
export function cabeNaCasa(jogo: JogoDeMapas, simbolo: string): boolean {
  if (jogo.pecas.has(simbolo)) return true;
  return simbolo.length === 1 && !/[\p{C}\p{Z}\p{M}"'`“”‘’,;]/u.test(simbolo);
}

/** Diz se um desenho que veio de fora é um retângulo que o editor consegue mostrar. */
export function ehDesenho(jogo: JogoDeMapas, linhas: Linhas): boolean {
  const { largura, altura } = medir(linhas);
  if (largura === 0 || Math.max(largura, altura) > jogo.maiorLado) return false;
  if (linhas.some((linha) => linha.length !== largura)) return false;
  return [...new Set(linhas.join('').split(''))].every((simbolo) => cabeNaCasa(jogo, simbolo));
}
