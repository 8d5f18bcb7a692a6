// O que acontece a um arquivo da pessoa quando o tutorial traz outra versão dele. Nada aqui mexe no
// disco: a oficina do navegador usa este mesmo arquivo.
import { diff3Merge, diffIndices } from './diff3.js';

/**
 * @typedef {'novo' | 'atualizado' | 'apagado' | 'mantido' | 'juntado' | 'trocado' | 'retirado'} Destino
 * @typedef {readonly (string | undefined)[]} Versoes Os textos de um arquivo em que não há nada dela.
 */

/** As mudanças que um comando vai fazer em um projeto. */
export class Plano {
  /** @type {Map<string, string | undefined>} */
  mudancas = new Map();
  /** @type {Map<string, Destino>} */
  destinos = new Map();

  /**
   * @param {(arquivo: string) => string | undefined} lerOriginal O texto que a pessoa tem.
   * @param {object} [opcoes]
   * @param {Record<string, Versoes>} [opcoes.soDela] Os arquivos que só trocamos se ela não mexeu.
   * @param {boolean} [opcoes.porTrechos] Em um conflito, só o trecho disputado vira o nosso.
   */
  constructor(lerOriginal, { soDela = {}, porTrechos = false } = {}) {
    this.lerOriginal = lerOriginal;
    this.soDela = soDela;
    this.porTrechos = porTrechos;
  }

  /** Os arquivos em que algo dela deu lugar ao nosso. */
  get conflitos() {
    return this.com('trocado').concat(this.com('retirado'));
  }

  /** @param {string} destino */
  com(destino) {
    return [...this.destinos].flatMap(([arquivo, um]) => (um === destino ? arquivo : []));
  }

  /** @param {string} arquivo O texto dele, com as mudanças até aqui. */
  ler(arquivo) {
    return this.mudancas.has(arquivo) ? this.mudancas.get(arquivo) : this.lerOriginal(arquivo);
  }

  /**
   * Põe a nossa versão no lugar da que houver, a não ser que o arquivo seja só da pessoa.
   * @param {string} arquivo
   * @param {string | undefined} nosso Sem texto, apaga.
   * @param {Versoes} versoes
   */
  substituir(arquivo, nosso, versoes) {
    const meu = this.ler(arquivo);
    if (meu === nosso) return;
    const rascunhos = this.soDela[arquivo];
    const apaga = nosso === undefined;
    if (meu === undefined) this.anotar(arquivo, nosso, 'novo');
    else if (meu.trim() === '' || (rascunhos ?? versoes).includes(meu)) {
      this.anotar(arquivo, nosso, apaga ? 'apagado' : 'atualizado');
    } else if (rascunhos || ehSprite(arquivo)) this.destinos.set(arquivo, 'mantido');
    else this.anotar(arquivo, nosso, apaga ? 'retirado' : 'trocado');
  }

  /**
   * Como {@link Plano.substituir}, mas fica com as mudanças da pessoa que não brigam com as nossas.
   * @param {string} arquivo
   * @param {string | undefined} nosso
   * @param {Versoes} versoes
   */
  juntar(arquivo, nosso, versoes) {
    const meu = this.ler(arquivo);
    const base = maisParecida(meu, versoes);
    const misturavel = !this.soDela[arquivo] && !ehSprite(arquivo);
    if (!misturavel || !meu || !nosso || !base || meu === base || meu === nosso) {
      return this.substituir(arquivo, nosso, versoes);
    }
    if (base === nosso) return void this.destinos.set(arquivo, 'mantido');
    const { texto, conflito } = juntarTextos(base, nosso, meu);
    // Este sinal aparece quando o arquivo não foi salvo em UTF-8, e iria parar no meio do nosso.
    const legivel = !meu.includes('\uFFFD');
    if (!legivel || (conflito && !this.porTrechos)) this.substituir(arquivo, nosso, versoes);
    else this.anotar(arquivo, texto, conflito ? 'trocado' : 'juntado');
  }

  /**
   * @param {string} arquivo
   * @param {string | undefined} texto
   * @param {Destino} [destino] Sem ele, a mudança não aparece no relatório.
   */
  anotar(arquivo, texto, destino) {
    this.mudancas.set(arquivo, texto);
    // Quando dois passos mexem no mesmo arquivo, a notícia do primeiro é a que importa.
    const jaContado = this.destinos.has(arquivo) && destino === 'atualizado';
    if (destino && !jaContado) this.destinos.set(arquivo, destino);
  }
}

/**
 * Junta duas versões que partiram do mesmo texto. Onde elas brigam, vale `firme`.
 * @param {string} base
 * @param {string} firme
 * @param {string} outra
 */
export function juntarTextos(base, firme, outra) {
  if (firme === base) return { texto: outra, conflito: false };
  if (outra === base || outra === firme) return { texto: firme, conflito: false };
  const trechos = diff3Merge(firme.split('\n'), base.split('\n'), outra.split('\n'));
  const texto = trechos.flatMap(({ ok, conflict }) => ok ?? conflict?.a ?? []).join('\n');
  return { texto, conflito: trechos.some(({ conflict }) => conflict) };
}

/**
 * A versão que difere do texto da pessoa em menos linhas. No empate, a mais nova.
 * @param {string | undefined} meu
 * @param {Versoes} versoes
 */
export function maisParecida(meu, versoes) {
  if (meu === undefined || versoes.includes(meu)) return meu;
  const textos = versoes.filter((versao) => versao !== undefined);
  if (textos.length === 1) return textos[0];
  const distancias = textos.map((texto) =>
    diffIndices(texto.split('\n'), meu.split('\n')).reduce(
      (linhas, { buffer1, buffer2 }) => linhas + buffer1[1] + buffer2[1],
      0,
    ),
  );
  return textos[distancias.lastIndexOf(Math.min(...distancias))];
}

/** @param {string} arquivo Um desenho serve a qualquer capítulo, e o da pessoa ganha do nosso. */
export function ehSprite(arquivo) {
  return /^data\/sprites\/.+\//.test(arquivo);
}
