import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import * as bagagem from './bagagem.js';

/**
 * `npm run prontos N P`: traz os arquivos que chegam no meio de um capítulo, com um passo.
 * @param {string[]} palavras O capítulo e o passo.
 * @returns {boolean} Se deu certo.
 */
export function trazerProntos([numero, passo = '']) {
  const capitulo = bagagem.capituloAtual();
  if (!capitulo || capitulo !== bagagem.acharCapitulo(numero)) {
    console.error(`Este projeto está no capítulo ${capitulo?.numero}. Confira o comando no texto.`);
    return false;
  }
  const arquivos = Object.hasOwn(capitulo.prontos, passo) && capitulo.prontos[passo];
  if (!arquivos) {
    console.error(`O passo "${passo}" do capítulo ${numero} não traz arquivos prontos.`);
    return false;
  }
  const copia = bagagem.guardarCopia(`capitulo-${numero}-passo-${passo}`);
  bagagem.gravar(arquivos);
  console.log(`Trouxe os arquivos do passo ${passo}. O seu jogo de antes ficou em ${copia}.`);
  return true;
}

/** Se o seu código já importa um arquivo pronto que você não trouxe, traz os que ficaram para trás. */
export function trazerProntosEsquecidos() {
  const capitulo = bagagem.capituloAtual();
  const passos = Object.entries(capitulo?.prontos ?? {});
  const faltam = passos.length > 0 ? importados().filter((arquivo) => !existsSync(arquivo)) : [];
  const ultimo = passos.findLastIndex(([, arquivos]) => faltam.some((falta) => falta in arquivos));
  for (const [passo] of passos.slice(0, ultimo + 1))
    trazerProntos([String(capitulo?.numero), passo]);
}

function importados() {
  return bagagem
    .listar()
    .filter((arquivo) => arquivo.endsWith('.ts'))
    .flatMap((arquivo) =>
      [...readFileSync(arquivo, 'utf8').matchAll(/from ['"](\.[^'"]+)['"]/g)].map(([, destino]) =>
        posix.join(posix.dirname(arquivo), `${destino}.ts`),
      ),
    );
}
