// Lê bagagem.json, que traz os arquivos prontos de todos os capítulos.
import * as fs from 'node:fs';

/**
 * @typedef {import('./passagem.js').Capitulo & { numero: number, titulo: string, jogo?: string,
 *   verificacoes: import('./passagem.js').Arquivos }} Capitulo
 */

/** O arquivo que diz em que capítulo o projeto está. */
export const MARCADOR = 'apoio/capitulo.txt';

const bagagem = JSON.parse(fs.readFileSync('apoio/bagagem.json', 'utf8'));

/** O número do último capítulo. */
export const ULTIMO = bagagem.capitulos.at(-1).numero;

/**
 * Do seu nome, da sua figura e das suas salas, os textos em que ainda não há nada seu.
 * @type {Record<string, string[]>}
 */
export const soDela = bagagem.soDela;

/**
 * @param {string | undefined} numero Como foi digitado.
 * @returns {Capitulo | undefined}
 */
export function acharCapitulo(numero) {
  const guardado =
    /^\d+$/.test(numero ?? '') &&
    bagagem.capitulos.find((/** @type {Capitulo} */ um) => um.numero === Number(numero));
  if (!guardado) return undefined;
  /** @param {Record<string, number>} numeros Cada texto fica guardado uma vez só, e ganha um número. */
  const abrir = (numeros) =>
    new Map(Object.entries(numeros).map(([arquivo, n]) => [arquivo, bagagem.textos[n]]));
  return {
    ...guardado,
    inicio: abrir(guardado.inicio),
    fornecidos: abrir(guardado.fornecidos),
    verificacoes: abrir(guardado.verificacoes),
    passos: guardado.passos.map((/** @type {Record<'mudancas' | 'fornecidos', {}>} */ passo) => ({
      mudancas: abrir(passo.mudancas),
      fornecidos: abrir(passo.fornecidos),
    })),
  };
}

/** O capítulo em que o projeto está. */
export function capituloAtual() {
  if (!fs.existsSync(MARCADOR)) return undefined;
  return acharCapitulo(fs.readFileSync(MARCADOR, 'utf8').trim());
}
