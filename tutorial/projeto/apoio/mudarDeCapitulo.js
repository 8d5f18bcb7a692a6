import * as bagagem from './bagagem.js';
import { Plano } from './Plano.js';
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
    if (!doZero && capitulo === atual) {
      console.log(`Este projeto já está no capítulo ${onde}. Pode continuar.`);
      return true;
    }
    // Um capítulo que parte do jogo pronto serve a quem vem de qualquer outro que termine nele.
    const temCaminho = capitulo.comecaNoJogo ? atual?.remate : capitulo.numero - 1 === onde;
    if (!doZero && !temCaminho) {
      console.error(`O seu código é o do capítulo ${onde}, e não serve para começar o ${numero}.`);
      console.error(`Para começar dele com o nosso código: npm run capitulo ${numero} do-zero`);
      return false;
    }

    const plano = new Plano();
    receberToques(plano);
    (doZero ? recomecar : continuar)(plano, atual, capitulo);
    trocarVerificacoes(plano, atual, capitulo);
    plano.anotar(bagagem.MARCADOR, `${capitulo.numero}\n`);
    plano.cumprir(pasta, `npm run capitulo ${palavras.join(' ')}`, `capitulo-${onde}`);
    if (doZero && [...plano.destinos.values()].includes('mantido')) {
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
 * @typedef {(plano: Plano, atual: bagagem.Capitulo | undefined, destino: bagagem.Capitulo) => void} Etapa
 */

/**
 * O nosso código. Da pessoa, ficam o nome, a figura, as salas e os desenhos.
 * @type {Etapa}
 */
function recomecar(plano, atual, { inicio }) {
  const meus = [...bagagem.listar(), ...plano.destinos.keys()];
  for (const arquivo of new Set([
    ...meus.filter((um) => !(um in inicio)),
    ...Object.keys(inicio),
  ])) {
    const nosso = bagagem.texto(inicio[arquivo]);
    // No Windows, `orc.ts` responde por `Orc.ts`: só a lista diz com que nome o arquivo existe.
    if (meus.includes(arquivo)) plano.substituir(arquivo, nosso, bagagem.versoesDe(atual, arquivo));
    else plano.anotar(arquivo, nosso, 'novo');
  }
}

/**
 * O código da pessoa, mais o que o tutorial mudou. Para partir do jogo pronto, o capítulo que ela
 * deixa é terminado com o nosso código, e vem o que faltar do jogo.
 * @type {Etapa}
 */
function continuar(plano, atual, destino) {
  const doJogo = atual && destino.comecaNoJogo ? rumoAoJogo(plano, atual, destino) : {};
  for (const [arquivo, numero] of Object.entries({ ...doJogo, ...destino.novidades })) {
    plano.juntar(arquivo, bagagem.texto(numero), bagagem.versoesDe(atual, arquivo));
  }
}

/**
 * O que leva de um capítulo ao jogo publicado. Se ela o começou em outra edição do tutorial, entra
 * também o que mudou no jogo desde então.
 * @param {Plano} plano
 * @param {bagagem.Capitulo} atual
 * @param {bagagem.Capitulo} destino
 * @returns {bagagem.Arquivos}
 */
function rumoAoJogo(plano, atual, { inicio }) {
  const { remate = {}, novidades } = atual;
  /** @param {string} arquivo */
  const muda = (arquivo) => {
    if (arquivo in remate || (arquivo in inicio && plano.ler(arquivo) === undefined)) return true;
    const ehDela = arquivo.startsWith('test/') || bagagem.rascunhosDe(arquivo);
    return !ehDela && !(arquivo in novidades) && atual.inicio[arquivo] !== inicio[arquivo];
  };
  const arquivos = Object.keys({ ...atual.inicio, ...remate, ...inicio }).filter(muda);
  return Object.fromEntries(arquivos.map((arquivo) => [arquivo, inicio[arquivo] ?? null]));
}

/**
 * Um projeto de uma edição antiga traz à parte o nome, a figura e as salas que tinha no código.
 * @param {Plano} plano
 */
function receberToques(plano) {
  for (const guardado of bagagem.listar([TOQUES])) {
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
  const antigas = atual?.verificacoes ?? {};
  for (const arquivo of Object.keys({ ...antigas, ...verificacoes })) {
    const [antiga, nova] = [bagagem.texto(antigas[arquivo]), bagagem.texto(verificacoes[arquivo])];
    if (plano.ler(arquivo) === antiga) plano.anotar(arquivo, nova);
    else plano.substituir(arquivo, nova, []);
  }
}
