import { existsSync, rmSync } from 'node:fs';
import * as bagagem from './bagagem.js';

/**
 * `npm run capitulo N [do-zero]`: leva o projeto ao começo de um capítulo.
 * @param {string[]} palavras O que foi digitado depois do comando.
 * @returns {boolean} Se deu certo.
 */
export function mudarDeCapitulo([numero, jeito, ...sobra]) {
  const { numero: atual, remate } = bagagem.capituloAtual() ?? {};
  const capitulo = bagagem.acharCapitulo(numero);
  const doZero = jeito === 'do-zero';
  if (!capitulo || (jeito && !doZero) || sobra.length > 0) {
    console.error(
      `Este projeto está no capítulo ${atual}. Diga para qual ir, de 0 a ${bagagem.ULTIMO}:`,
    );
    console.error('  npm run capitulo N            continua com o seu código');
    console.error('  npm run capitulo N do-zero    troca o seu código pelo nosso');
    return false;
  }
  if (!doZero && capitulo.numero === atual) {
    console.log(`Este projeto já está no capítulo ${atual}. Pode continuar.`);
    return true;
  }
  // Um capítulo que parte do jogo pronto serve a quem vem de qualquer outro que termine nele.
  const temCaminho = capitulo.comecaNoJogo ? remate : capitulo.numero - 1 === atual;
  if (!doZero && !temCaminho) {
    console.error(`O seu código é o do capítulo ${atual}, e não serve para começar o ${numero}.`);
    console.error(`Para começar dele com o nosso código: npm run capitulo ${numero} do-zero`);
    return false;
  }

  const copia = bagagem.guardarCopia(`capitulo-${atual}`);
  if (doZero) for (const arquivo of bagagem.listar()) rmSync(arquivo);
  else if (capitulo.comecaNoJogo) completarJogo(remate ?? {}, capitulo.inicio);
  bagagem.gravar(doZero ? capitulo.inicio : capitulo.novidades);
  bagagem.marcarCapitulo(capitulo);
  console.log(`Guardei uma cópia do seu jogo em ${copia}.`);
  console.log(`Tudo pronto para o capítulo ${capitulo.numero}: ${capitulo.titulo}`);
  if (capitulo.jogo) console.log('Na página do jogo, escolha na estante o jogo deste capítulo.');
  return true;
}

/**
 * Termina, com o nosso código, o capítulo que a pessoa está deixando, e traz o que faltar do jogo
 * pronto. Os arquivos que ela criou, e os desenhos que retocou, ficam como estão.
 * @param {bagagem.Arquivos} remate O que os passos desse capítulo mudam.
 * @param {bagagem.Arquivos} inicio O projeto inteiro, no começo do capítulo novo.
 */
function completarJogo(remate, inicio) {
  bagagem.gravar(remate);
  const faltam = Object.entries(inicio).filter(([arquivo]) => !existsSync(arquivo));
  bagagem.gravar(Object.fromEntries(faltam));
}
