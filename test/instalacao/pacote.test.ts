// A prova inteira, com o git e uma construção de verdade, é `npm run test:instalacao`.
import { cpSync, lstatSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { gravar, RAIZ } from '../../ferramentas/sistema/arquivos';
import { desfazerAtalhoGlobal, vaiVirarPacote } from '../../ferramentas/construcao/preparo.js';
import { pastaDeTeste } from '../ferramentas/terminal/apoio';
import { manifestoSemScripts, npm } from './apoio';
import { instalar, usarBiblioteca, usarComando } from './usarPacote';

const { pasta } = pastaDeTeste();

it('o pacote, instalado sem rede em uma pasta com espaço e acento, serve, joga, exporta e se deixa importar', async () => {
  // Do site vai uma amostra: comprimi-lo inteiro levaria mais tempo que todo o resto do teste.
  const amostra = ['site/index.html', 'site/jogar', 'site/tutorial/capitulos.js', '.carimbos'];
  const origem = join(pasta, 'projeto');
  for (const parte of ['cli', 'biblioteca', ...amostra]) {
    const construida = resolve(RAIZ, process.env.WUMBOSS_DIST ?? 'dist', parte);
    cpSync(construida, join(origem, 'dist', parte), { recursive: true });
  }
  cpSync(join(RAIZ, '.gitignore'), join(origem, '.gitignore'));
  gravar(join(origem, 'package.json'), manifestoSemScripts());

  const tgz = join(origem, npm(origem, 'pack', '--silent').trim());
  const instalacao = instalar(join(pasta, 'computador do João'), false, tgz, '--offline');
  await usarComando(instalacao, ['index.html', 'jogar/index.html']);
  usarBiblioteca(instalacao);
  expect(
    lstatSync(join(instalacao.pacote, 'dist/.carimbos'), { throwIfNoEntry: false }),
  ).toBeFalsy();
});

describe('o prepare', () => {
  it.each([
    ['não constrói no npm install de quem trabalha no projeto', {}, false],
    ['constrói no clone de uma instalação pelo git', { npm_package_resolved: pasta }, true],
    ['pula a rodada a mais da instalação global', { npm_package_resolved: 'null' }, false],
    [
      'respeita --ignore-scripts',
      { npm_package_resolved: pasta, npm_config_ignore_scripts: 'true' },
      false,
    ],
  ])('%s', (_frase, ambiente, esperado) => expect(vaiVirarPacote(ambiente)).toBe(esperado));

  it.each([
    ['desfaz o atalho para o clone temporário', '_cacache/tmp/git-cloneA', '', false],
    ['deixa o atalho de um npm link', 'wumboss', '', true],
    ['deixa um atalho que aponta para outra pasta', '_cacache/tmp/git-cloneB', 'outra', true],
  ])('%s', (frase, clone, outroAlvo, fica) => {
    const [raiz, alvo] = [join(pasta, clone), join(pasta, outroAlvo || clone)];
    const prefixo = join(pasta, frase);
    const lib = process.platform === 'win32' ? '' : 'lib';
    const destino = join(prefixo, lib, 'node_modules', 'wumboss');
    for (const nova of [raiz, alvo, dirname(destino)]) mkdirSync(nova, { recursive: true });
    symlinkSync(alvo, destino, 'junction');
    desfazerAtalhoGlobal(raiz, { npm_config_global_prefix: prefixo });
    expect([lstatSync(destino).isSymbolicLink(), lstatSync(alvo).isDirectory()]).toEqual([
      fica,
      true,
    ]);
  });
});
