// Lê bagagem.json, que traz os arquivos prontos de todos os capítulos.
import * as fs from 'node:fs';

/**
 * @typedef {Record<string, number | null>} Arquivos O número do texto de cada um; `null` apaga.
 * @typedef {{ numero: number, titulo: string, inicio: Arquivos, novidades: Arquivos,
 *   passos: Arquivos[], verificacoes: Arquivos, prontos: Record<string, Arquivos>,
 *   comecaNoJogo: boolean, jogo?: string, remate?: Arquivos }} Capitulo
 */

/** As pastas em que fica o seu jogo. */
export const PASTAS = ['model', 'controller', 'view', 'src', 'data', 'test'];

/** O arquivo que diz em que capítulo o projeto está. */
export const MARCADOR = 'apoio/capitulo.txt';

/** @type {{ capitulos: Capitulo[], textos: string[], soDela: Record<string, number[]> }} */
const { capitulos, textos, soDela } = JSON.parse(fs.readFileSync('apoio/bagagem.json', 'utf8'));

/** O número do último capítulo. */
export const ULTIMO = capitulos.at(-1)?.numero;

/** @param {string | undefined} numero Como foi digitado. */
export function acharCapitulo(numero) {
  return /^\d+$/.test(numero ?? '')
    ? capitulos.find((c) => c.numero === Number(numero))
    : undefined;
}

/** O capítulo em que o projeto está. */
export function capituloAtual() {
  if (!fs.existsSync(MARCADOR)) return undefined;
  return acharCapitulo(fs.readFileSync(MARCADOR, 'utf8').trim());
}

/** @param {number | null | undefined} numero */
export function texto(numero) {
  return textos[numero ?? -1];
}

/**
 * Os textos que um arquivo tem ao longo de um capítulo, do começo ao último passo.
 * @param {Capitulo | undefined} capitulo
 * @param {string} arquivo
 */
export function versoesDe(capitulo, arquivo) {
  const momentos = capitulo ? [capitulo.inicio, ...capitulo.passos] : [];
  return momentos.flatMap((arquivos) => texto(arquivos[arquivo]) ?? []);
}

/**
 * Do seu nome, da sua figura ou de uma sala sua, os textos em que ainda não há nada seu.
 * @param {string} arquivo
 * @returns {string[] | undefined} `undefined`, se é outro arquivo.
 */
export function rascunhosDe(arquivo) {
  return soDela[arquivo]?.flatMap((numero) => texto(numero) ?? []);
}

/**
 * Todos os arquivos do seu jogo.
 * @returns {string[]}
 */
export function listar(pastas = PASTAS) {
  return pastas.filter(fs.existsSync).flatMap((pasta) =>
    fs.readdirSync(pasta, { withFileTypes: true }).flatMap((item) => {
      const caminho = `${pasta}/${item.name}`;
      return item.isDirectory() ? listar([caminho]) : [caminho];
    }),
  );
}
