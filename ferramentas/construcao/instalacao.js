import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Uma entrada do package-lock.json.
 * @typedef {{ version?: string, optional?: boolean, os?: string[], cpu?: string[] }} Pacote
 */

/**
 * O npm repassa as opções dele a quem ele chama, e dentro de um `npm install -g` as ferramentas
 * iriam parar longe daqui. Nenhuma delas precisa de script de instalação, e sem scripts o nosso
 * `prepare` não chama a si mesmo.
 */
const OPCOES_DO_NPM = [
  '--include=dev',
  '--include=optional',
  '--ignore-scripts',
  '--global=false',
  '--location=project',
  '--dry-run=false',
];

/**
 * Diz se as ferramentas do projeto rodam nesta versão do Node.
 * @param {string} versao
 * @returns {boolean}
 */
export function nodeServe(versao) {
  const [maior = 0, menor = 0] = versao.split('.').map(Number);
  return maior > 22 || (maior === 22 && menor >= 13) || (maior === 20 && menor >= 19);
}

/**
 * Diz se node_modules tem tudo o que o package-lock.json pede. Compara versões, e não datas,
 * porque copiar a pasta ou trocar de ramo muda as datas sem mudar nada.
 * @param {string} raiz
 * @returns {boolean}
 */
export function estaInstalado(raiz) {
  /** @type {Record<string, Pacote>} */
  const pacotes = JSON.parse(readFileSync(join(raiz, 'package-lock.json'), 'utf8')).packages;
  const pedidos = Object.entries(pacotes).filter(([pasta]) => pasta !== '');
  /** @param {[string, Pacote]} pedido */
  const presente = ([pasta, { version }]) => versaoInstalada(join(raiz, pasta)) === version;

  // Uma pasta trazida de outro sistema, em um pendrive, tem tudo menos os binários deste.
  const binarios = pedidos.filter(
    ([, { os, cpu }]) => os?.includes(process.platform) && cpu?.includes(process.arch),
  );
  return (
    pedidos.filter(([, { optional }]) => !optional).every(presente) &&
    (binarios.length === 0 || binarios.some(presente))
  );
}

/**
 * Instala as dependências, se faltar alguma.
 * @param {string} raiz
 * @returns {boolean} Se, ao final, elas estão instaladas.
 */
export function instalarSePreciso(raiz) {
  if (estaInstalado(raiz)) return true;
  console.error('Instalando as dependências. Isto só demora na primeira vez…');

  // `npm ci` apagaria node_modules, que outro terminal pode estar usando.
  const modo = existsSync(join(raiz, 'node_modules')) ? ['install', '--no-save'] : ['ci'];
  const argumentos = [...modo, ...OPCOES_DO_NPM];
  // O npm 11 só aceita --allow-scripts em uma instalação global, e esta não é.
  const env = { ...process.env, npm_config_allow_scripts: undefined };
  /** @type {import('node:child_process').SpawnSyncOptions} */
  const opcoes = { cwd: raiz, env, stdio: ['ignore', 2, 2] };
  const npm = process.env.npm_execpath;
  const { status } = npm?.endsWith('npm-cli.js')
    ? spawnSync(process.execPath, [npm, ...argumentos], opcoes)
    : spawnSync(`npm ${argumentos.join(' ')}`, { ...opcoes, shell: true });
  return status === 0;
}

/**
 * @param {string} pasta
 * @returns {string | undefined}
 */
function versaoInstalada(pasta) {
  try {
    return JSON.parse(readFileSync(join(pasta, 'package.json'), 'utf8')).version;
  } catch {
    return undefined;
  }
}
