// Lê bagagem.json, que traz os arquivos prontos de todos os capítulos, e os põe no projeto.
import * as fs from 'node:fs';
import { dirname } from 'node:path';

/**
 * @typedef {Record<string, number | null>} Arquivos O número do texto de cada um; `null` apaga.
 * @typedef {{ numero: number, titulo: string, inicio: Arquivos, novidades: Arquivos,
 *   verificacoes: Arquivos, prontos: Record<string, Arquivos>, comecaNoJogo: boolean,
 *   jogo?: string, remate?: Arquivos }} Capitulo
 */

/** As pastas em que fica o seu jogo. */
export const PASTAS = ['model', 'controller', 'view', 'src', 'data', 'test'];

const MARCADOR = 'apoio/capitulo.txt';

/** @type {{ capitulos: Capitulo[], textos: string[] }} */
const { capitulos, textos } = JSON.parse(fs.readFileSync('apoio/bagagem.json', 'utf8'));

/** @param {string | undefined} numero Como foi digitado. */
export function acharCapitulo(numero) {
  return /^\d+$/.test(numero ?? '')
    ? capitulos.find((c) => c.numero === Number(numero))
    : undefined;
}

/** O capítulo em que o projeto está. */
export function capituloAtual() {
  return acharCapitulo(fs.readFileSync(MARCADOR, 'utf8').trim());
}

/** O número do último capítulo. */
export const ULTIMO = capitulos.at(-1)?.numero;

/** @param {Capitulo} capitulo Passa a ser o atual, com as suas verificações. */
export function marcarCapitulo(capitulo) {
  fs.rmSync('verificacoes', { recursive: true, force: true });
  gravar(capitulo.verificacoes);
  fs.writeFileSync(MARCADOR, `${capitulo.numero}\n`);
}

/** @param {Arquivos} arquivos */
export function gravar(arquivos) {
  for (const [arquivo, numero] of Object.entries(arquivos)) {
    if (numero === null) {
      fs.rmSync(arquivo, { force: true });
    } else {
      fs.mkdirSync(dirname(arquivo), { recursive: true });
      fs.writeFileSync(arquivo, textos[numero] ?? '');
    }
  }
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

/**
 * Copia o seu jogo inteiro para uma pasta nova, dentro de `copias/`, e devolve o nome dela.
 * @param {string} nome
 */
export function guardarCopia(nome) {
  let pasta = `copias/${nome}`;
  for (let vez = 2; fs.existsSync(pasta); vez++) pasta = `copias/${nome}-${vez}`;
  for (const arquivo of listar()) {
    fs.mkdirSync(dirname(`${pasta}/${arquivo}`), { recursive: true });
    fs.copyFileSync(arquivo, `${pasta}/${arquivo}`);
  }
  return pasta;
}
