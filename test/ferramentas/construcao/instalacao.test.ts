import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { apagar, gravar } from '../../../ferramentas/sistema/arquivos';
import { estaInstalado, nodeServe } from '../../../ferramentas/construcao/instalacao.js';
import { procurarNavegador } from '../../../ferramentas/sistema/navegador';

function pastaNova(): string {
  const pasta = mkdtempSync(join(tmpdir(), 'lição nova '));
  onTestFinished(() => apagar(pasta));
  return pasta;
}

describe('a instalação', () => {
  const binario = { version: '1.0.0', optional: true, cpu: [process.arch] };
  const packages = {
    '': {},
    'node_modules/motor': { version: '2.0.0' },
    'node_modules/daqui': { ...binario, os: [process.platform] },
    'node_modules/de-fora': { ...binario, os: ['outro'] },
  };

  it.each([
    ['está em dia sem os binários de outros sistemas', { motor: '2.0.0', daqui: '1.0.0' }, true],
    ['falta em um clone novo', {}, false],
    ['falta se uma versão mudou', { motor: '1.9.0', daqui: '1.0.0' }, false],
    ['falta se a pasta veio de outro sistema', { motor: '2.0.0', 'de-fora': '1.0.0' }, false],
  ])('%s', (_frase, instalados, esperado) => {
    const raiz = pastaNova();
    gravar(join(raiz, 'package-lock.json'), JSON.stringify({ packages }));
    for (const [nome, version] of Object.entries(instalados)) {
      gravar(join(raiz, 'node_modules', nome, 'package.json'), JSON.stringify({ version }));
    }
    expect(estaInstalado(raiz)).toBe(esperado);
  });

  it('recusa um Node em que as ferramentas não rodam', () => {
    const versoes = ['18.20.0', '20.18.3', '20.19.0', '21.7.0', '22.12.0', '22.13.0', '24.0.0'];
    expect(versoes.filter(nodeServe)).toEqual(['20.19.0', '22.13.0', '24.0.0']);
  });
});

describe('a procura do navegador', () => {
  it('olha primeiro CHROME_PATH, e depois o PATH', () => {
    const PATH = pastaNova();
    const CHROME_PATH = join(PATH, 'meu navegador');
    gravar(CHROME_PATH, '');
    gravar(join(PATH, 'chromium'), '');
    expect(procurarNavegador({ PATH, CHROME_PATH })).toBe(CHROME_PATH);
    expect(procurarNavegador({ PATH })).toBe(join(PATH, 'chromium'));
  });

  it('reclama de um CHROME_PATH errado, em vez de usar outro navegador', () => {
    expect(() => procurarNavegador({ CHROME_PATH: pastaNova() })).toThrow('não há um programa ali');
  });
});
