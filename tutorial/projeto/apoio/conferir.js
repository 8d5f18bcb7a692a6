import { startVitest } from 'vitest/node';
import { acharErro } from './acharErro.js';
import { textosDeDados } from './textosDeDados.js';

// Em um computador de laboratório, uma resposta certa pode demorar.
const testTimeout = 120_000;

/**
 * Roda as verificações e conta o resultado em português.
 * @param {string} assunto `capitulo` ou `desafio`.
 * @returns {Promise<boolean>} Se passou em tudo.
 */
export async function conferir(assunto) {
  const erro = acharErro();
  if (erro) {
    console.log(`Antes de conferir, é preciso corrigir um erro no código:\n\n${erro}\n`);
    return false;
  }

  const seusTestes = assunto === 'capitulo' ? ['test/**/*.test.ts'] : [];
  const include = [`verificacoes/${assunto}.test.ts`, ...seusTestes];
  const opcoes = {
    config: /** @type {const} */ (false),
    watch: false,
    include,
    reporters: [{}],
    testTimeout,
  };
  const vitest = await startVitest('test', [], opcoes, {
    cacheDir: '.vite',
    plugins: [textosDeDados],
  });
  await vitest.close();

  let certos = 0;
  let faltam = 0;
  for (const arquivo of vitest.state.getTestModules()) {
    for (const { message } of arquivo.errors()) {
      console.log(`✗ O código ainda não roda até o fim: ${message}`);
      faltam++;
    }
    for (const teste of arquivo.children.allTests()) {
      const { state, errors = [] } = teste.result();
      console.log(`${state === 'passed' ? '✓' : '✗'} ${teste.name}`);
      for (const falha of errors) console.log(explicar(falha).replace(/^/gm, '    '));
      if (state === 'passed') certos++;
      else faltam++;
    }
  }

  const passou = certos > 0 && faltam === 0;
  console.log(passou ? '\nTudo certo. Parabéns!' : `\nAinda não: ${certos} de ${certos + faltam}.`);
  return passou;
}

/**
 * O Vitest escreve "a nossa dica: expected … to be …". Ficamos com a dica e com os valores.
 * @param {{ message: string, expected?: unknown, actual?: unknown }} falha
 */
function explicar({ message, expected, actual }) {
  const dica = message.replace(/(^|: )expected [\s\S]*/, '');
  const semValores = [undefined, 'undefined', 'true', 'false'].some((valor) => valor === expected);
  const valores = semValores ? '' : `Esperava ${expected}, mas veio ${actual}.`;
  return [dica, valores].filter(Boolean).join('\n') || message;
}
