import { isUtf8 } from 'node:buffer';
import * as fs from 'node:fs';
import * as bagagem from './bagagem.js';
import { diffIndices, merge } from './diff3.js';
import { copiaLivre, trocar } from './troca.js';

/** O que pode acontecer a um arquivo, na ordem em que se conta. */
const DESTINOS = {
  novo: 'Chegaram',
  atualizado: 'Foram atualizados, e você não tinha mexido neles',
  apagado: 'Saíram, e você não tinha mexido neles',
  mantido: 'Ficaram como você deixou',
  juntado: 'Juntei as suas mudanças com as nossas em',
  trocado: 'Troquei pelos nossos; o que você tinha escrito neles está na cópia',
  retirado: 'Saíram do projeto; o que você tinha escrito neles está na cópia',
};
const SO_NOSSOS = ['novo', 'atualizado', 'apagado'];

/** As mudanças que um comando vai fazer. Nada chega ao disco antes de {@link Plano.cumprir}. */
export class Plano {
  /** @type {Map<string, string | undefined>} */
  mudancas = new Map();
  /** @type {Map<string, keyof typeof DESTINOS>} */
  destinos = new Map();

  /**
   * O texto de um arquivo, com as mudanças até aqui, e sem as marcas que o Windows põe nele.
   * @param {string} arquivo
   */
  ler(arquivo) {
    if (this.mudancas.has(arquivo)) return this.mudancas.get(arquivo);
    if (!fs.existsSync(arquivo)) return undefined;
    return new TextDecoder().decode(fs.readFileSync(arquivo)).replaceAll('\r\n', '\n');
  }

  /**
   * Põe a nossa versão no lugar da que houver, a não ser que o arquivo seja só da pessoa.
   * @param {string} arquivo
   * @param {string | undefined} nosso Sem texto, apaga.
   * @param {string[]} versoes As que ele pode ter se a pessoa não pôs nada de seu.
   */
  substituir(arquivo, nosso, versoes) {
    const meu = this.ler(arquivo);
    if (meu === nosso) return;
    const rascunhos = bagagem.rascunhosDe(arquivo);
    const apaga = nosso === undefined;
    if (meu === undefined) this.anotar(arquivo, nosso, 'novo');
    else if (meu.trim() === '' || (rascunhos ?? versoes).includes(meu)) {
      this.anotar(arquivo, nosso, apaga ? 'apagado' : 'atualizado');
    } else if (rascunhos || ehDesenho(arquivo)) this.destinos.set(arquivo, 'mantido');
    else this.anotar(arquivo, nosso, apaga ? 'retirado' : 'trocado');
  }

  /**
   * Como {@link Plano.substituir}, mas fica com as mudanças da pessoa que não brigam com as nossas.
   * @param {string} arquivo
   * @param {string | undefined} nosso
   * @param {string[]} versoes
   */
  juntar(arquivo, nosso, versoes) {
    const meu = this.ler(arquivo);
    const base = this.versaoDePartida(arquivo, versoes);
    const misturavel = !bagagem.rascunhosDe(arquivo) && !ehDesenho(arquivo);
    if (!misturavel || !meu || !nosso || !base || meu === base || meu === nosso) {
      return this.substituir(arquivo, nosso, versoes);
    }
    if (base === nosso) return void this.destinos.set(arquivo, 'mantido');
    const { conflict, result } = merge(meu.split('\n'), base.split('\n'), nosso.split('\n'));
    const legivel = this.mudancas.has(arquivo) || isUtf8(fs.readFileSync(arquivo));
    if (conflict || !legivel) this.substituir(arquivo, nosso, versoes);
    else this.anotar(arquivo, result.join('\n'), 'juntado');
  }

  /**
   * A versão que mais se parece com o arquivo da pessoa. No empate, a mais nova.
   * @param {string} arquivo
   * @param {string[]} versoes
   */
  versaoDePartida(arquivo, versoes) {
    const meu = this.ler(arquivo);
    if (meu === undefined || versoes.includes(meu)) return meu;
    const distancias = versoes.map((versao) =>
      diffIndices(versao.split('\n'), meu.split('\n')).reduce(
        (linhas, { buffer1, buffer2 }) => linhas + buffer1[1] + buffer2[1],
        0,
      ),
    );
    return versoes[distancias.lastIndexOf(Math.min(...distancias))];
  }

  /**
   * @param {string} arquivo
   * @param {string | undefined} texto
   * @param {keyof typeof DESTINOS} [destino] Sem ele, a mudança não aparece no relatório.
   */
  anotar(arquivo, texto, destino) {
    this.mudancas.set(arquivo, texto);
    // Quando dois passos mexem no mesmo arquivo, a notícia do primeiro é a que importa.
    const jaContado = this.destinos.has(arquivo) && destino === 'atualizado';
    if (destino && !jaContado) this.destinos.set(arquivo, destino);
  }

  /**
   * Guarda uma cópia do projeto, troca os arquivos e conta o que mudou.
   * @param {string} pasta A pasta de troca.
   * @param {string} comando
   * @param {string} nomeDaCopia
   */
  cumprir(pasta, comando, nomeDaCopia) {
    const copia = copiaLivre(nomeDaCopia);
    const copiar = bagagem.listar([...bagagem.PASTAS, 'verificacoes']);
    const relatorio = `Este é o projeto de antes de "${comando}".\n\n${this.contar(Infinity)}`;
    trocar(pasta, { comando, mudancas: this.mudancas, copia, copiar, relatorio });
    console.log(`${this.contar(6)}Guardei uma cópia do seu jogo de antes em ${copia}.`);
  }

  /** @param {number} limite Quantos citar dos arquivos em que a pessoa não mexeu. */
  contar(limite) {
    const grupos = Object.entries(DESTINOS).map(([destino, titulo]) => {
      const todos = [...this.destinos].flatMap(([arquivo, um]) => (um === destino ? arquivo : []));
      const resto = SO_NOSSOS.includes(destino) ? todos.sort().splice(limite).length : 0;
      if (resto > 0) todos.push(`e mais ${resto}: a lista está em O-QUE-MUDOU.txt, na cópia`);
      return todos.length > 0 ? `${[`${titulo}:`, ...todos].join('\n  ')}\n\n` : '';
    });
    return grupos.join('');
  }
}

/** @param {string} arquivo Um desenho serve a qualquer capítulo, e o da pessoa ganha do nosso. */
function ehDesenho(arquivo) {
  return /^data\/sprites\/.+\//.test(arquivo);
}
