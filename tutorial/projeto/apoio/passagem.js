// Que arquivos mudam na passagem de um capítulo a outro, ou de um passo a outro. Vale igual neste
// projeto e na oficina do navegador.
import { maisParecida } from './Plano.js';

/**
 * @typedef {import('./Plano.js').Plano} Plano
 * @typedef {ReadonlyMap<string, string | undefined>} Arquivos Sem texto, o arquivo deixa de existir.
 * @typedef {{ inicio: Arquivos, fornecidos: Arquivos, comecaNoJogo: boolean, terminaNoJogo: boolean,
 *   passos: readonly { mudancas: Arquivos, fornecidos: Arquivos }[] }} Capitulo
 */

/**
 * O texto de um arquivo no começo de um capítulo e depois de cada passo.
 * @param {Capitulo | undefined} capitulo
 * @param {string} arquivo
 */
export function versoesDe(capitulo, arquivo) {
  const versoes = [capitulo?.inicio.get(arquivo)];
  for (const { mudancas, fornecidos } of capitulo?.passos ?? []) {
    const quemMuda = [mudancas, fornecidos].find((arquivos) => arquivos.has(arquivo));
    versoes.push(quemMuda ? quemMuda.get(arquivo) : versoes.at(-1));
  }
  return versoes;
}

/**
 * O código da pessoa, mais o que o tutorial mudou e os arquivos prontos que ela não buscou. Para
 * partir do jogo pronto, um capítulo deixado pela metade é terminado com o nosso código.
 * @param {Plano} plano
 * @param {Capitulo} atual
 * @param {Capitulo} destino
 * @param {boolean} [terminou] Sabe-se que o código dela passou nas verificações.
 */
export function continuar(plano, atual, destino, terminou = false) {
  const dosPassos = atual.passos.flatMap(({ mudancas, fornecidos }) => [mudancas, fornecidos]);
  const todos = [atual.inicio, ...dosPassos, destino.inicio].flatMap((um) => [...um.keys()]);
  for (const arquivo of new Set(todos)) {
    const nosso = destino.inicio.get(arquivo);
    const versoes = versoesDe(atual, arquivo).slice(terminou ? -1 : 0);
    const ehPronto = atual.passos.some(({ fornecidos }) => fornecidos.has(arquivo));
    const falta = plano.ler(arquivo) === undefined && (ehPronto || destino.comecaNoJogo);
    const muda = destino.comecaNoJogo
      ? destino.fornecidos.has(arquivo) || mudaNoJogo(plano, atual, arquivo, nosso)
      : versoes.at(-1) !== nosso;
    if (falta || muda) plano.juntar(arquivo, nosso, versoes);
  }
}

/**
 * O jogo publicado não tem os testes nem a criatura da pessoa, mas isso não é motivo para apagá-los.
 * @param {Plano} plano
 * @param {Capitulo} atual
 * @param {string} arquivo
 * @param {string | undefined} publicado
 */
function mudaNoJogo(plano, atual, arquivo, publicado) {
  if (arquivo.startsWith('test/') || plano.soDela[arquivo]) return false;
  if (atual.terminaNoJogo) return versoesDe(atual, arquivo).some((uma) => uma !== publicado);
  return !atual.fornecidos.has(arquivo) && atual.inicio.get(arquivo) !== publicado;
}

/**
 * Os arquivos prontos que ainda não chegaram. O que já chegou fica com tudo o que se fez nele depois.
 * @param {Plano} plano
 * @param {Capitulo} capitulo
 * @param {number} ate O último passo, contado a partir de 1.
 */
export function receberProntos(plano, capitulo, ate) {
  for (const [passo, { fornecidos }] of capitulo.passos.slice(0, ate).entries()) {
    const novos = [...fornecidos.keys()].filter((um) => !versoesDe(capitulo, um)[passo]);
    const chegaram = novos.filter((arquivo) => plano.ler(arquivo) !== undefined).length;
    for (const [arquivo, nosso] of fornecidos) {
      const versoes = versoesDe(capitulo, arquivo);
      const meu = plano.ler(arquivo);
      // Os arquivos novos do passo dizem se ele chegou. Na dúvida, vale a semelhança.
      const certeza = novos.length > 0 && [0, novos.length].includes(chegaram);
      const chegou = certeza
        ? chegaram > 0
        : versoes.includes(maisParecida(meu, versoes), passo + 1);
      const muda =
        meu === undefined ? versoes[ate] !== undefined : !chegou && nosso !== versoes[passo];
      if (muda) plano.juntar(arquivo, nosso, versoes.slice(0, passo + 1));
    }
  }
}

/**
 * O último passo que traz um arquivo que o código já importa, mas não tem; ou zero.
 * @param {Capitulo} capitulo
 * @param {ReadonlyMap<string, string>} meus
 */
export function passoEsquecido({ passos }, meus) {
  if (passos.every(({ fornecidos }) => fornecidos.size === 0)) return 0;
  const importados = [...meus].flatMap(([arquivo, texto]) =>
    [...texto.matchAll(/from ['"](\.[^'"]+)['"]/g)].map(([, destino]) =>
      new URL(`${destino}.ts`, `file:///${arquivo}`).pathname.slice(1),
    ),
  );
  const faltam = importados.filter((arquivo) => !meus.has(arquivo));
  const ondeChegam = faltam.map((falta) => passos.findIndex((um) => um.fornecidos.has(falta)) + 1);
  return Math.max(0, ...ondeChegam);
}
