import { distance } from 'fastest-levenshtein';
import { essencia, forma } from '../bancada/projeto/linhas';

/** Uma linha de um arquivo durante uma mudança: a que fica, a que sai ou a que entra. */
export interface Linha {
  readonly sinal: ' ' | '-' | '+';
  readonly texto: string;
}

/** A linha do arquivo que corresponde a uma linha do quadro. */
export interface Par {
  /** A partir de 0. */
  readonly indice: number;
  /** De 0 a 1. */
  readonly semelhanca: number;
}

/** A semelhança de duas linhas que só diferem em textos e números: os gostos de cada pessoa. */
export const MESMA_FORMA = 0.95;

interface Caminho {
  readonly pontos: number;
  readonly ultimo?: { readonly posicao: number; readonly par: Par; readonly antes: Caminho };
}

interface Preparada {
  readonly texto: string;
  readonly essencia: string;
  readonly forma: string;
}

const MINIMA = 0.6;
/** O que já estava no arquivo localiza melhor do que o que ainda pode nem ter sido escrito. */
const PESOS = { ' ': 4, '-': 4, '+': 1 };
const CUSTO_DE_PULAR = 0.15;

/**
 * Diz, para cada linha do quadro, que linha do arquivo de quem aprende faz o papel dela, se há.
 * É o alinhamento de Smith e Waterman, com linhas no lugar de letras.
 */
export function alinhar(quadro: readonly Linha[], arquivo: readonly string[]): (Par | undefined)[] {
  const doQuadro = quadro.map(({ texto }) => preparar(texto));
  // Uma linha que só muda de lugar não diz onde se está: ela vale o mesmo ao sair e ao entrar.
  const entram = new Set(
    quadro.filter(({ sinal }) => sinal === '+').map(({ texto }) => essencia(texto)),
  );
  const pesos = quadro.map(({ sinal, texto }) => {
    const movida = sinal === '-' && entram.has(essencia(texto));
    return PESOS[movida ? '+' : sinal] * Math.min(1, 0.15 + essencia(texto).length / 16);
  });
  const vazio: Caminho = { pontos: 0 };
  let melhor = vazio;
  // Em cada posição, o melhor caminho que usa o quadro até ali e termina na linha atual do arquivo.
  let anteriores: Caminho[] = [];

  for (const [indice, texto] of arquivo.entries()) {
    if (texto.trim() === '') continue;
    const semelhancas = compararComTodas(preparar(texto), doQuadro);
    const atuais: Caminho[] = [];
    for (const [posicao, semelhanca] of semelhancas.entries()) {
      const antes = anteriores[posicao - 1] ?? vazio;
      const acima = anteriores[posicao] ?? vazio;
      let caminho = atuais[posicao - 1] ?? vazio;
      if (acima.pontos - CUSTO_DE_PULAR > caminho.pontos) {
        caminho = { ...acima, pontos: acima.pontos - CUSTO_DE_PULAR };
      }
      const pontos = antes.pontos + (pesos[posicao] ?? 0) * semelhanca ** 4;
      if (semelhanca > 0 && pontos > caminho.pontos) {
        caminho = { pontos, ultimo: { posicao, par: { indice, semelhanca }, antes } };
      }
      atuais.push(caminho);
      if (caminho.pontos > melhor.pontos) melhor = caminho;
    }
    anteriores = atuais;
  }

  const pares: (Par | undefined)[] = quadro.map(() => undefined);
  for (let elo = melhor.ultimo; elo; elo = elo.antes.ultimo) pares[elo.posicao] = elo.par;
  return pares;
}

function preparar(texto: string): Preparada {
  return { texto, essencia: essencia(texto), forma: forma(texto) };
}

/** Só valem as mais parecidas: uma linha já trocada pela nova não pode passar pela antiga. */
function compararComTodas(linha: Preparada, outras: readonly Preparada[]): number[] {
  const iguais = outras.map(({ texto, essencia }): number =>
    texto === linha.texto ? 1 : essencia === linha.essencia ? 0.98 : 0,
  );
  if (iguais.some(Boolean)) return iguais;
  const letras = outras.map(
    ({ essencia }) =>
      1 - distance(essencia, linha.essencia) / Math.max(essencia.length, linha.essencia.length),
  );
  if (outras.some(({ forma }) => forma === linha.forma)) {
    return outras.map(({ forma }, i) =>
      forma === linha.forma ? MESMA_FORMA + 0.02 * (letras[i] ?? 0) : 0,
    );
  }
  const maior = Math.max(MINIMA, ...letras);
  return letras.map((semelhanca) => (semelhanca >= maior ? Math.min(semelhanca, 0.9) : 0));
}
