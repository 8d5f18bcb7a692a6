import { ESLint } from 'eslint';
import { describe, expect, it } from 'vitest';
import { lerPaleta } from '../../controller/arquivos/lerPaleta';
import { lerSprite } from '../../controller/arquivos/lerSprite';
import { ler, RAIZ } from '../../ferramentas/sistema/arquivos';
import { ferramenta } from '../../ferramentas/sistema/processos';
import { carregarCatalogo } from '../../src/wumboss/conteudo';
import { batizar, type Ocupado } from '../../ferramentas/laboratorio/moldes/batizar';
import { MOLDES } from '../../ferramentas/laboratorio/moldes/moldes';
import { preencherMolde } from '../../ferramentas/laboratorio/moldes/preencherMolde';
import { lerBlocos } from '../../ferramentas/capitulos/blocos';
import { copiaDoProjeto } from '../apoio/copiaDoProjeto';

describe('npm run nova', () => {
  it('escreve arquivos que compilam, passam no ESLint e no próprio teste, e nunca troca um', async () => {
    const paleta = lerPaleta(ler(RAIZ, 'data/sprites/paleta.txt'), 'paleta.txt');
    const arquivos = { 'data/sprites/wumboss/cobaia-ocupada.txt': MOLDES.item.desenho.trim() };
    const fichas: Ocupado[] = carregarCatalogo().classes.map(({ ficha }) => ficha);
    for (const [tipo, molde] of Object.entries(MOLDES)) {
      const nomes = batizar(`Cobaia de ${tipo}`, fichas, molde);
      const { classe, sprite, teste } = preencherMolde(molde, nomes);
      fichas.push(nomes);
      if (sprite) expect(lerSprite(sprite.texto, sprite.caminho, paleta).normal).toHaveLength(1);
      for (const { caminho, texto } of [classe, teste]) arquivos[caminho] = texto;
    }
    // As receitas do manual aproveitam a viagem, em uma pasta em que só o compilador as vê.
    for (const { arquivo, conteudo } of lerBlocos(ler(RAIZ, 'docs/receitas.md'))) {
      arquivos[arquivo.replace('/entidades/', '/receitas/')] = conteudo;
    }
    const eslint = new ESLint({ cwd: RAIZ });
    for (const filePath of Object.keys(arquivos).filter((nome) => nome.endsWith('.ts'))) {
      const [{ messages }] = await eslint.lintText(arquivos[filePath], { filePath });
      expect(messages, filePath).toEqual([]);
    }

    const node = copiaDoProjeto(arquivos);
    const nova = (...palavras) =>
      node([ferramenta('tsx'), 'ferramentas/construcao/nova.ts', ...palavras]);
    expect(nova('inimigo', 'Cobaia', 'Pé-de-Pão').stdout).toContain('CobaiaPeDePao.test.ts');
    expect(nova('ação', 'Dançar').stdout).toMatch(/acoes\/Dancar\.ts +as regras\n +test\/acoes/);
    expect(nova('item', 'CobaiaOcupada')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('cobaia-ocupada.txt já existe'),
    });
    expect(node([ferramenta('typescript-nativo', 'tsc'), '-p', 'model']).stdout).toBe('');
    const vitest = [
      'run',
      'test/entidades',
      'test/acoes',
      '--no-isolate',
      '--maxWorkers=1',
      '--reporter=json',
    ];
    expect(JSON.parse(node([ferramenta('vitest'), ...vitest]).stdout)).toMatchObject({
      numTotalTests: 19,
      numPassedTests: 19,
    });
  });

  it.each([
    ['morcego', { nome: 'Morcego', classe: 'Morcego', id: 'morcego', simbolo: 'l' }],
    ['  Boitatá   Bebê', { nome: 'Boitatá Bebê', classe: 'BoitataBebe', id: 'boitata-bebe' }],
    ['AranhaGigante', { nome: 'Aranha Gigante', classe: 'AranhaGigante', id: 'aranha-gigante' }],
  ])('entende o nome "%s"', (digitado, nomes) => {
    expect(batizar(digitado, [{ id: 'outra', simbolo: 'b' }])).toMatchObject(nomes);
  });

  it.each(['', '3 Porquinhos', '../Fora', "D'Artagnan", '🦇', 'a'.repeat(31), 'Goblin', 'Inimigo'])(
    'recusa o nome "%s"',
    (digitado) => {
      expect(() => batizar(digitado, [{ id: 'goblin' }])).toThrow(/não serve de nome|já usa/);
    },
  );
});
