import * as bagagem from './bagagem.js';
import { cumprir, listar, planejar } from './disco.js';
import { continuar, versoesDe } from './passagem.js';
import { sozinho } from './troca.js';

const TOQUES = 'apoio/toques';

/**
 * `npm run capitulo N [do-zero]`: leva o projeto ao começo de um capítulo.
 * @param {string[]} palavras O que foi digitado depois do comando.
 * @returns {boolean} Se deu certo.
 */
export function mudarDeCapitulo(palavras) {
  const [numero, jeito, ...sobra] = palavras;
  return sozinho((pasta) => {
    const atual = bagagem.capituloAtual();
    const onde = atual?.numero ?? 'desconhecido';
    const capitulo = bagagem.acharCapitulo(numero);
    const doZero = jeito === 'do-zero';
    if (!capitulo || (jeito && !doZero) || sobra.length > 0) {
      console.error(
        `Este projeto está no capítulo ${onde}. Diga para qual ir, de 0 a ${bagagem.ULTIMO}:`,
      );
      console.error('  npm run capitulo N            continua com o seu código');
      console.error('  npm run capitulo N do-zero    troca o seu código pelo nosso');
      return false;
    }
    if (!doZero && capitulo.numero === onde) {
      console.log(`Este projeto já está no capítulo ${onde}. Pode continuar.`);
      return true;
    }
    // Um capítulo que parte do jogo pronto serve a quem vem de qualquer outro que termine nele.
    const noJogoPronto = atual?.comecaNoJogo || atual?.terminaNoJogo;
    const temCaminho = capitulo.comecaNoJogo ? noJogoPronto : capitulo.numero - 1 === onde;
    if (!doZero && !temCaminho) {
      console.error(`O seu código é o do capítulo ${onde}, e não serve para começar o ${numero}.`);
      console.error(`Para começar dele com o nosso código: npm run capitulo ${numero} do-zero`);
      return false;
    }

    const plano = planejar();
    receberToques(plano);
    if (atual && !doZero) continuar(plano, atual, capitulo);
    else recomecar(plano, atual, capitulo);
    trocarVerificacoes(plano, atual, capitulo);
    plano.anotar(bagagem.MARCADOR, `${capitulo.numero}\n`);
    cumprir(plano, pasta, `npm run capitulo ${palavras.join(' ')}`, `capitulo-${onde}`);
    if (doZero && plano.com('mantido').length > 0) {
      console.log(
        'Se quiser o nosso no lugar de um arquivo que ficou, apague-o e repita o comando.',
      );
    }
    console.log(`Tudo pronto para o capítulo ${capitulo.numero}: ${capitulo.titulo}`);
    if (capitulo.jogo) console.log('Na página do jogo, escolha na estante o jogo deste capítulo.');
    return true;
  });
}

/**
 * @typedef {import('./Plano.js').Plano} Plano
 * @typedef {(plano: Plano, atual: bagagem.Capitulo | undefined, destino: bagagem.Capitulo) => void} Etapa
 */

/**
 * O nosso código. Da pessoa, ficam o nome, a figura, as salas e os desenhos.
 * @type {Etapa}
 */
function recomecar(plano, atual, { inicio }) {
  const meus = [...listar(), ...plano.destinos.keys()];
  for (const arquivo of new Set([...meus.filter((um) => !inicio.has(um)), ...inicio.keys()])) {
    const nosso = inicio.get(arquivo);
    // No Windows, `orc.ts` responde por `Orc.ts`: só a lista diz com que nome o arquivo existe.
    if (meus.includes(arquivo)) plano.substituir(arquivo, nosso, versoesDe(atual, arquivo));
    else plano.anotar(arquivo, nosso, 'novo');
  }
}

/**
 * Um projeto de uma edição antiga traz à parte o nome, a figura e as salas que tinha no código.
 * @param {Plano} plano
 */
function receberToques(plano) {
  for (const guardado of listar([TOQUES])) {
    const arquivo = guardado.slice(TOQUES.length + 1);
    if (plano.ler(arquivo) === undefined) plano.anotar(arquivo, plano.ler(guardado), 'novo');
    plano.anotar(guardado, undefined);
  }
}

/**
 * Só as nossas verificações saem: um arquivo que a pessoa pôs nessa pasta fica.
 * @type {Etapa}
 */
function trocarVerificacoes(plano, atual, { verificacoes }) {
  const antigas = atual?.verificacoes ?? new Map();
  for (const arquivo of new Set([...antigas.keys(), ...verificacoes.keys()])) {
    const [antiga, nova] = [antigas.get(arquivo), verificacoes.get(arquivo)];
    if (plano.ler(arquivo) === antiga) plano.anotar(arquivo, nova);
    else plano.substituir(arquivo, nova, []);
  }
}
