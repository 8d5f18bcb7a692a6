import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { construirApi } from '../../../ferramentas/site/api/construirApi';
import { classeCitada } from '../../../ferramentas/site/classesDaApi';
import { ler } from '../../../ferramentas/sistema/arquivos';
import { MAPA_DA_API, tradutorDeLinks } from '../../../ferramentas/site/enderecos';
import { linksQuebrados } from '../../../ferramentas/site/linksQuebrados';
import { converter } from '../../../ferramentas/site/markdown';
import { naBancada } from '../../../ferramentas/capitulos/bancada';

const com = <T>(arquivos: Record<string, string>, usar: (pasta: string) => T | Promise<T>) =>
  naBancada(new Map(Object.entries(arquivos)), usar);

describe('uma página do manual', () => {
  const mapa = { [MAPA_DA_API]: '{"model/nucleo/Jogo.ts":"api/Jogo.html"}' };
  const html = (texto: string) =>
    com(mapa, (site) => converter(texto, tradutorDeLinks('docs/x.md', site)).html);

  it.each([
    ['[a](capitulos.md#b)', '<a href="capitulos.html#b">a</a>'],
    [
      '[a](../tutorial/capitulos/01-cai-no-buraco/README.md)',
      '"../tutorial/01-cai-no-buraco/index.html"',
    ],
    ['[a](../model/nucleo/Jogo.ts)', '<a href="../api/Jogo.html">a</a>'],
    ['[a](../package.json)', '<p><code>a</code></p>'],
    ['[a](sumiu.md)', '<a href="sumiu.md">a</a>'],
    ['## Ação, `já`!\n## Ação, já', 'id="ação-já-1"'],
    ['```csv\n<b>\n```', '&#60;b&#62;'],
    ['```ts\nconst a = 1;\n```', 'var(--codigo-token-keyword)">const'],
  ])('converte %j', async (texto, esperado) => {
    expect(await html(texto)).toContain(esperado);
  });
});

describe('o nome de uma classe', () => {
  const linkDoNome = (nome: string) => (nome === 'Item' ? 'Item.html' : undefined);
  const html = (texto: string) => converter(texto, (link) => link, { linkDoNome }).html;

  it('vira link em uma tabela, se está entre crases e ainda não é um', () => {
    const tabela = html('| a |\n|-|\n| [`Item`](x), `Item`, Item, `item` |');
    expect(tabela).toContain(
      '<a href="x"><code>Item</code></a>, <a href="Item.html"><code>Item</code></a>, Item, <code>item</code>',
    );
    expect(html('Um `Item`.')).not.toContain('<a');
  });

  it.each([
    ['entidades', ['model/pacgo', 'model/wumboss'], 'model/wumboss'],
    ['pacgo', ['model/pacgo', 'model/wumboss'], 'model/pacgo'],
    ['entidades', ['model/pacgo/entidades', 'model/wumboss'], 'model/wumboss'],
    ['entidades', ['controller/pagina', 'model/nucleo'], 'model/nucleo'],
    ['entidades', ['view/wumboss', 'model/wumboss'], 'model/wumboss'],
    ['entidades', ['model/pacgo', 'model/espaco'], undefined],
    ['entidades', [], undefined],
  ])('na página %s, entre %j, é o de %s', (pagina, pastas, esperada) => {
    const classes = pastas.map((pasta) => ({
      nome: 'A',
      pasta,
      endereco: '',
      resumo: '',
      membros: [],
    }));
    expect(classeCitada(classes, 'A', pagina)?.pasta).toBe(esperada);
  });
});

it('a conferência de links acusa cada tipo de link quebrado, e só eles', async () => {
  const certos = '<a href="b/c.html#a%C3%A7%C3%A3o"></a><a href="https://example.org"></a>';
  const errados =
    '<a href="b/C.html"></a><a href="b/c.html#x"></a><a class="a" href="/a.html"></a><img src="https://example.org/a.png">';
  const site = {
    'a.html': certos + errados,
    'b/c.html': '<h2 id="ação"></h2><a href="../a.html">',
  };
  expect(await com(site, linksQuebrados)).toEqual([
    'a.html: b/C.html não existe',
    'a.html: b/c.html#x aponta para uma âncora que não existe',
    'a.html: /a.html não é relativo',
    'a.html: https://example.org/a.png vem de fora',
  ]);
});

describe('a construção da API', () => {
  afterEach(() => void vi.restoreAllMocks());

  const construir = (arquivo: string, codigo: string) => {
    for (const saida of ['warn', 'error'] as const) vi.spyOn(console, saida).mockReturnValue();
    const projeto = {
      'package.json': '{"name":"teste"}',
      'tsconfig.json': '{"compilerOptions":{"lib":["ES5"],"types":[]}}',
      'model/Base.ts': '/** A base. */\nexport class Base {}',
      [arquivo]: codigo,
    };
    // É assim que o navegador chama a pasta de quem baixa o projeto duas vezes.
    const PASTA = 'lição (1)';
    const arquivos = Object.entries(projeto).map(([nome, texto]) => [`${PASTA}/${nome}`, texto]);
    return com(Object.fromEntries(arquivos), async (bancada) => {
      const raiz = join(bancada, PASTA);
      await construirApi(join(raiz, 'site'), raiz);
      return {
        mapa: JSON.parse(ler(raiz, 'site', MAPA_DA_API)),
        inicio: ler(raiz, 'site/api/index.html'),
        base: ler(raiz, 'site/api/classes/model.Base.html'),
      };
    });
  };

  it.each([
    ['uma exportação sem comentário', 'export const a = 1;'],
    ['um membro sem comentário', '/** A. */\nexport class A { b = 1; }'],
    ['um link para o que não existe', '/** Veja {@link Sumiu}. */\nexport const a = 1;'],
  ])('falha com %s', async (_frase, codigo) => {
    await expect(construir('view/a.ts', codigo)).rejects.toThrow('avisos');
  });

  it('aceita uma entidade nova ainda sem comentários, e lembra deles', async () => {
    const arquivo = 'model/jogo/entidades/inimigos/Rato.ts';
    const codigo =
      "import { Base } from '../../../Base';\nexport class Rato extends Base { fome = 1; }";
    const { mapa, inicio, base } = await construir(arquivo, codigo);
    expect(mapa[arquivo]).toBe('api/classes/model_jogo_entidades.Rato.html');
    expect(base).toContain('Rato.html">Rato</a>');
    expect(inicio).toContain('<th scope="row">jogo</th>');
    expect(console.error).toHaveBeenCalledWith(expect.stringContaining('em fome'));
  });
});
