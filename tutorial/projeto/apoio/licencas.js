// Quem passa adiante um jogo passa também as bibliotecas e as letras que vão dentro dele, e a
// licença de cada uma pede que o seu aviso vá junto.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const PASTA_DO_PACOTE = /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/.][^/]*)\//;
const ARQUIVO_DE_AVISO = /^(licen[cs]e|copying|notice|copyrightnotice|third-?party)/i;
const ARQUIVO_DE_PACOTE = /url\(['"]?([\w@][^:'")]*)['"]?\)/g;

/**
 * @typedef {object} Aviso
 * @property {string} nome
 * @property {string} versao
 * @property {string} licenca O nome dela, como `MIT`.
 * @property {string} texto Fica vazio se o pacote não traz nenhum.
 */

/**
 * As pastas dos pacotes a que alguns arquivos pertencem.
 * @param {readonly string[]} arquivos
 * @returns {string[]}
 */
export function pacotesDe(arquivos) {
  return arquivos.flatMap((nome) => PASTA_DO_PACOTE.exec(nome.replaceAll('\\', '/'))?.[1] ?? []);
}

/**
 * Anota a pasta de cada pacote que entra em uma construção, como código ou como letra de um CSS.
 * @param {Set<string>} pacotes
 * @returns {import('vite').Plugin}
 */
export function anotarPacotes(pacotes) {
  /** @param {readonly string[]} arquivos */
  const anotar = (arquivos) => pacotesDe(arquivos).forEach((pasta) => pacotes.add(pasta));
  /** @type {import('postcss').Plugin} */
  const noEstilo = {
    postcssPlugin: 'anotar-pacotes',
    Once: (estilo) =>
      void estilo.walkDecls(({ value, source }) => {
        const origem = source?.input.file;
        if (!origem) return;
        const pedidos = [...value.matchAll(ARQUIVO_DE_PACOTE)].map(([, pedido = '']) => pedido);
        anotar([origem, ...pedidos.flatMap((pedido) => procurar(pedido, origem))]);
      }),
  };
  return {
    name: 'anotar-pacotes',
    config: () => ({ css: { postcss: { plugins: [noEstilo] } } }),
    renderChunk: (_codigo, { moduleIds }) => void anotar(moduleIds),
  };
}

/**
 * @param {string} pedido
 * @param {string} origem
 */
function procurar(pedido, origem) {
  try {
    return [createRequire(origem).resolve(pedido)];
  } catch {
    // Não era de um pacote: em um CSS, `url(foto.png)` é um arquivo vizinho.
    return [];
  }
}

/**
 * Os avisos de alguns pacotes, em ordem alfabética.
 * @param {Iterable<string>} pastas
 * @returns {Aviso[]}
 */
export function lerAvisos(pastas) {
  const avisos = [...new Set(pastas)].map((pasta) => {
    const { name, version, license } = JSON.parse(ler(join(pasta, 'package.json')));
    const textos = readdirSync(pasta, { withFileTypes: true })
      .filter((item) => item.isFile() && ARQUIVO_DE_AVISO.test(item.name))
      .map((item) => ler(join(pasta, item.name)));
    return { nome: name, versao: version, licenca: license ?? '', texto: textos.join('\n\n') };
  });
  return avisos.sort((a, b) => a.nome.localeCompare(b.nome, 'en'));
}

/** @param {string} arquivo */
function ler(arquivo) {
  return readFileSync(arquivo, 'utf8').replace(/\r\n?/g, '\n').replace(/^\n+/, '').trimEnd();
}

/**
 * Os avisos como um comentário, para o fim de uma página ou de um script.
 * @param {'html' | 'js'} linguagem
 * @param {string} nossa A licença do código do próprio jogo.
 * @param {readonly Aviso[]} avisos
 */
export function comentarAvisos(linguagem, nossa, avisos) {
  const texto = juntarAvisos(nossa, avisos);
  // Nada do que um aviso diz pode fechar o comentário antes da hora.
  return linguagem === 'html'
    ? `\n<!--\n${texto.replace(/(--!?)>/g, '$1 >')}\n-->\n`
    : `\n/*!\n${texto.replaceAll('*/', '* /')}\n*/\n`;
}

/**
 * A nossa licença e os avisos, um depois do outro.
 * @param {string} nossa
 * @param {readonly Aviso[]} avisos
 */
export function juntarAvisos(nossa, avisos) {
  return [
    'LICENÇAS do jogo, das bibliotecas e das letras. Ao passar este arquivo adiante, deixe-as aqui.',
    `===== O Submundo de Wumboss =====\n\n${nossa.trim()}`,
    ...avisos.map(
      (aviso) => `===== ${aviso.nome} ${aviso.versao} (${aviso.licenca}) =====\n\n${aviso.texto}`,
    ),
  ].join('\n\n');
}
