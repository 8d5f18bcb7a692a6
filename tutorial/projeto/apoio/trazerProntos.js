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

/** Se o seu código já importa um arquivo pronto que você esqueceu de trazer, traz por você. */
export function trazerProntosEsquecidos() {
  const capitulo = bagagem.capituloAtual();
  for (const [passo, arquivos] of Object.entries(capitulo?.prontos ?? {})) {
    const esquecido = importados().some((arquivo) => arquivo in arquivos && !existsSync(arquivo));
    if (esquecido) trazerProntos([String(capitulo?.numero), passo]);
  }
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
