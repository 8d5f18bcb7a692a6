import * as bagagem from './bagagem.js';
import { cumprir, ler, listar, planejar } from './disco.js';
import { explicarFalha } from './explicarFalha.js';
import { passoEsquecido, receberProntos } from './passagem.js';
import { desfazerInterrompidas, ProjetoOcupado, sozinho } from './troca.js';

/**
 * `npm run prontos N P`: traz os arquivos que chegam no meio de um capítulo, com um passo.
 * @param {string[]} palavras O capítulo e o passo.
 * @returns {boolean} Se deu certo.
 */
export function trazerProntos([numero, passo = '']) {
  return sozinho((pasta) => {
    const capitulo = bagagem.capituloAtual();
    if (!capitulo || capitulo.numero !== Number(numero)) {
      const onde = capitulo?.numero ?? 'desconhecido';
      console.error(`Este projeto está no capítulo ${onde}. Confira o comando no texto.`);
      return false;
    }
    if (!capitulo.passos[Number(passo) - 1]?.fornecidos.size) {
      console.error(`O passo "${passo}" do capítulo ${numero} não traz arquivos prontos.`);
      return false;
    }
    if (!trazer(pasta, capitulo, Number(passo))) {
      console.log(`Os arquivos do passo ${passo} já estão no projeto, e não mudei nada.`);
      console.log('Para receber um deles de novo, apague-o e repita o comando.');
    }
    return true;
  });
}

/** Se o seu código já importa um arquivo pronto que você não trouxe, traz os que ficaram para trás. */
export function trazerProntosEsquecidos() {
  try {
    desfazerInterrompidas();
    if (esquecido(bagagem.capituloAtual()) === 0) return;
    sozinho((pasta) => {
      const capitulo = bagagem.capituloAtual();
      if (capitulo) trazer(pasta, capitulo, esquecido(capitulo));
    });
  } catch (erro) {
    // O jogo ligado passa por aqui a cada arquivo que outro terminal troca, e não pode cair.
    if (!(erro instanceof ProjetoOcupado)) console.error(explicarFalha(erro));
  }
}

/**
 * @param {string} pasta A pasta de troca.
 * @param {bagagem.Capitulo} capitulo
 * @param {number} passo
 * @returns {boolean} Se faltava algum arquivo.
 */
function trazer(pasta, capitulo, passo) {
  const plano = planejar();
  receberProntos(plano, capitulo, passo);
  if (plano.mudancas.size === 0) return false;
  const { numero } = capitulo;
  cumprir(plano, pasta, `npm run prontos ${numero} ${passo}`, `capitulo-${numero}-passo-${passo}`);
  console.log(`Trouxe os arquivos do passo ${passo}.`);
  return true;
}

/** @param {bagagem.Capitulo | undefined} capitulo */
function esquecido(capitulo) {
  const codigos = listar().filter((arquivo) => arquivo.endsWith('.ts'));
  return capitulo ? passoEsquecido(capitulo, new Map(codigos.map((um) => [um, ler(um)]))) : 0;
}
