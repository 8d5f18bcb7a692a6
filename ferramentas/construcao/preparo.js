import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

/**
 * O npm também roda o `prepare` a cada `npm install` ou `npm ci` de quem trabalha no projeto, e aí
 * não há o que construir. Ele só diz de onde o pacote veio quando vai instalá-lo em outro lugar.
 * @param {NodeJS.ProcessEnv} ambiente
 * @returns {boolean}
 */
export function vaiVirarPacote(ambiente) {
  // O npm 10 roda o `prepare` até em `npm pack --ignore-scripts`.
  if (ambiente.npm_config_ignore_scripts === 'true') return false;
  // Em uma instalação global pelo git há uma rodada a mais, antes da que vale, com a origem "null".
  return ![undefined, 'null'].includes(ambiente.npm_package_resolved);
}

/**
 * Contorna um defeito do `npm install -g git+…`, no npm 10 e no 11: ele deixa, no lugar do pacote,
 * um atalho para o clone temporário que apaga em seguida. Se o atalho volta a ser a pasta vazia que
 * era, o pacote é extraído nela.
 * @param {string} raiz
 * @param {NodeJS.ProcessEnv} ambiente
 */
export function desfazerAtalhoGlobal(raiz, { npm_config_global_prefix: prefixo }) {
  // O atalho de um `npm link` aponta para uma pasta que fica, e tem de continuar lá.
  if (!prefixo || !/_cacache[\\/]tmp[\\/]git-clone/.test(raiz)) return;
  const lib = process.platform === 'win32' ? '' : 'lib';
  const destino = join(prefixo, lib, 'node_modules', 'wumboss');
  if (!apontaPara(destino, raiz)) return;
  unlinkSync(destino);
  mkdirSync(destino);
}

/**
 * @param {string} atalho
 * @param {string} pasta
 */
function apontaPara(atalho, pasta) {
  try {
    return lstatSync(atalho).isSymbolicLink() && realpathSync(atalho) === realpathSync(pasta);
  } catch {
    return false;
  }
}
