import { rmSync } from 'node:fs';
import * as bagagem from './bagagem.js';

/**
 * `npm run capitulo N [do-zero]`: leva o projeto ao começo de um capítulo.
 * @param {string[]} palavras O que foi digitado depois do comando.
 * @returns {boolean} Se deu certo.
 */
export function mudarDeCapitulo([numero, jeito, ...sobra]) {
  const atual = bagagem.capituloAtual()?.numero;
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
  if (!doZero && capitulo.numero - 1 !== atual) {
    console.error(`O seu código é o do capítulo ${atual}, e não serve para começar o ${numero}.`);
    console.error(`Para começar dele com o nosso código: npm run capitulo ${numero} do-zero`);
    return false;
  }

  const copia = bagagem.guardarCopia(`capitulo-${atual}`);
  if (doZero) for (const arquivo of bagagem.listar()) rmSync(arquivo);
  bagagem.gravar(doZero ? capitulo.inicio : capitulo.novidades);
  bagagem.marcarCapitulo(capitulo);
  console.log(`Guardei uma cópia do seu jogo em ${copia}.`);
  console.log(`Tudo pronto para o capítulo ${capitulo.numero}: ${capitulo.titulo}`);
  return true;
}
