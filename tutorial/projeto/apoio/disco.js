// Lê o seu jogo do disco, e escreve nele o que um plano decidiu.
import * as fs from 'node:fs';
import { soDela } from './bagagem.js';
import { Plano } from './Plano.js';
import { copiaLivre, trocar } from './troca.js';

/** As pastas em que fica o seu jogo. */
export const PASTAS = ['model', 'controller', 'view', 'src', 'data', 'test'];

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

/** @param {string} arquivo O texto dele, sem as marcas que o Windows põe. */
export function ler(arquivo) {
  return new TextDecoder().decode(fs.readFileSync(arquivo)).replaceAll('\r\n', '\n');
}

/** Um plano em branco para este projeto. */
export function planejar() {
  return new Plano((arquivo) => (fs.existsSync(arquivo) ? ler(arquivo) : undefined), { soDela });
}

/**
 * Guarda uma cópia do projeto, troca os arquivos e conta o que mudou.
 * @param {Plano} plano
 * @param {string} pasta A pasta de troca.
 * @param {string} comando
 * @param {string} nomeDaCopia
 */
export function cumprir(plano, pasta, comando, nomeDaCopia) {
  const copia = copiaLivre(nomeDaCopia);
  const copiar = listar([...PASTAS, 'verificacoes']);
  const relatorio = `Este é o projeto de antes de "${comando}".\n\n${contar(plano, Infinity)}`;
  trocar(pasta, { comando, mudancas: plano.mudancas, copia, copiar, relatorio });
  console.log(`${contar(plano, 6)}Guardei uma cópia do seu jogo de antes em ${copia}.`);
}

/**
 * @param {Plano} plano
 * @param {number} limite Quantos citar dos arquivos em que a pessoa não mexeu.
 */
function contar(plano, limite) {
  const grupos = Object.entries(DESTINOS).map(([destino, titulo]) => {
    const todos = plano.com(destino);
    const resto = SO_NOSSOS.includes(destino) ? todos.sort().splice(limite).length : 0;
    if (resto > 0) todos.push(`e mais ${resto}: a lista está em O-QUE-MUDOU.txt, na cópia`);
    return todos.length > 0 ? `${[`${titulo}:`, ...todos].join('\n  ')}\n\n` : '';
  });
  return grupos.join('');
}
