import { describe, expect, it } from 'vitest';
import { criarConsole } from '../../../../ferramentas/bancada/motor/execucao/criarConsole';
import type { Programa } from '../../../../ferramentas/bancada/motor/execucao/Programa';
import type { Registro } from '../../../../ferramentas/bancada/motor/Motor';
import { paginaAvulsa } from '../../../../ferramentas/bancada/motor/ponte/paginaAvulsa';
import { projeto, rodar, testar, tradutor } from './apoio';

const PASSOU = { arquivo: 'verificacoes/a.test.ts', nome: 'roda', passou: true };
const PAGINA = { 'src/navegador/index.html': '<script type="module" src="./a.ts"></script>' };

describe('os módulos', () => {
  it('importam como no Vite: texto, JSON, glob, import() e await solto', async () => {
    const codigo = `
      expect([sala, dados.vida, vida, lento]).toEqual(['@_>', 3, 3, 7]);
      import sala from './d/a.csv?raw';
      import dados, { vida } from './d/b.json';
      import { lento } from './e/lento';
      expect(import.meta.glob('./d/*.{csv,txt}', { eager: true, query: '?raw', import: 'default' }))
        .toEqual({ './d/a.csv': '@_>' });
      const tardios = import.meta.glob(['./e/**/*.ts', '!**/lento.ts']);
      expect(Object.keys(tardios)).toEqual(['./e/f/Orc.ts']);
      const nome = 'Orc';
      expect(await tardios['./e/f/Orc.ts']()).toBe(await import(\`./e/f/\${nome}.ts\`));
      expect(await import('./nada').catch(() => 'falta')).toBe('falta');`;
    const outros = {
      'd/a.csv': '@_>',
      'd/b.json': '\uFEFF{ "vida": 3 }\r\n',
      'e/lento.ts': 'export const lento = await new Promise((dar) => setTimeout(dar, 0, 7));',
      'e/f/Orc.ts': 'export class Orc {}',
    };
    expect(await rodar(codigo, outros)).toEqual(PASSOU);
  });

  it('aceitam decoradores, rótulos, geradores e ciclos de importação', async () => {
    const codigo = `
      import { a } from './a';
      const vistos = [];
      const marcar = (...onde) => void vistos.push(onde[2]);
      @marcar class A { constructor(@marcar readonly x: number) { for (const i of [1]) this.x += i; } }
      function* ids() { for (let i = 0; ; i++) yield i; }
      fora: for (const i of ids()) { do { if (i < 2) continue fora; break fora; } while (true); }
      const module = () => ({ a });
      expect([new A(1).x, vistos, module().a()]).toEqual([2, [0, undefined], 'a']);`;
    const outros = {
      'a.ts': "import { b } from './b'; export const a = () => b(); export const nome = 'a';",
      'b.ts': "import * as a from './a'; export const b = () => a.nome;",
    };
    expect(await rodar(codigo, outros)).toEqual(PASSOU);
  });

  it('começam do zero em cada arquivo de testes', async () => {
    const teste = `import { it, expect } from 'vitest'; import { lista } from '../lista';
      it('um', () => expect(lista.push(0)).toBe(1));`;
    const testes = await testar({
      'lista.ts': 'export const lista = [];',
      'verificacoes/a.test.ts': teste,
      'verificacoes/b.test.ts': teste,
      'verificacoes/vazio.test.ts': '',
    });
    expect(testes.map(({ passou }) => passou)).toEqual([true, true, false]);
  });

  it('apontam o arquivo e a linha de um erro, e o explicam', async () => {
    const outros = {
      'meu herói (1).ts': 'interface A {\n}\nexport const f = (a) => Math.max(1,\n a.b);',
    };
    expect(await rodar("import { f } from './meu herói (1)';\nf();", outros)).toMatchObject({
      explicacao: expect.stringContaining('algo que não existe'),
      lugar: { arquivo: 'meu herói (1).ts', linha: 4 },
    });
  });
});

describe('o vigia', () => {
  it.each([
    ['um laço vazio', '\nfor (;;) {}', 2],
    ['o laço de fora', 'const f = () => { for (let i = 0; i < 20; i++); };\nwhile (true) f();', 2],
    ['o laço de dentro', 'for (let i = 0; i < 99; i++)\n  do {} while (i === 50);', 2],
    ['um laço que conta para o lado errado', 'for (let i = 0; i < 9; i--) {}', 1],
    ['uma lista que cresce', 'const a = [1];\nfor (const x of a) a.push(x);', 2],
    ['um laço sob um catch', 'try {\n while (true); } catch {}', 2],
    ['um laço sob um finally', 'for (;;) try {\n while (true); } finally { continue; }', 2],
    ['um laço de promessas', 'await (async () => {\n for (;;) await 0; })().catch(Boolean);', 2],
  ])('para %s', async (_, codigo, linha) => {
    expect(await rodar(codigo)).toMatchObject({
      explicacao: expect.stringContaining('Este laço repetia sem parar'),
      lugar: { arquivo: 'jogo.ts', linha },
    });
  });

  it.each([
    [
      'de um getter, sob um catch',
      '\nconst a = { get v() { return this.v; } };\ntry { a.v; } catch {}',
    ],
    ['que engole o próprio estouro', '\nfunction f() { try { f(); } catch { f(); } }\nf();'],
    ['que não enche a pilha', '\nconst f = (n) => n && f(n - 1) + f(n - 1);\nf(99);'],
  ])('para a recursão %s', async (_, codigo) => {
    expect(await rodar(codigo)).toMatchObject({
      explicacao: expect.stringContaining('chamando a si mesma'),
      lugar: { arquivo: 'jogo.ts', linha: 2 },
    });
  });

  it('para pela memória, ou pelas voltas, o laço que só acumula', async () => {
    let memoria = 0;
    const enchendo = { ler: () => ({ trecho: 1, gasto: 0, memoria: (memoria += 1e8) }) };
    let gasto = 0;
    const umSegundo = { ler: () => ({ trecho: 1, gasto: Math.min(1000, gasto++), memoria: 0 }) };
    expect((await rodar('for (let i = 0; i < 999; i++);', {}, enchendo)).lugar?.linha).toBe(1);
    expect((await rodar('while (true) Boolean();', {}, umSegundo)).lugar?.linha).toBe(1);
    expect(await rodar('let i = 0; while (i < 4e6) Boolean(i++);', {}, umSegundo)).toEqual(PASSOU);
  });

  it('tem mais paciência com um laço contado, e toda com o que deixa o navegador respirar', async () => {
    expect(await rodar('for (let i = 100000; i > 0; i -= 2);')).toEqual(PASSOU);
    expect((await rodar('let i = 0; while (i < 50000) i++;')).passou).toBe(false);
    let trecho = 0;
    const respirando = { ler: () => ({ trecho: ++trecho, gasto: trecho * 1000, memoria: 0 }) };
    expect(await rodar('let i = 0; while (i < 50000) i++;', {}, respirando)).toEqual(PASSOU);
  });
});

describe('o jogo traduzido', () => {
  it('leva os estilos, as imagens e as fontes dentro da página', () => {
    const { html, entradas } = tradutor.jogo(
      projeto({
        'src/navegador/index.html': `<link rel="stylesheet" href="./a.css"><!-- <script src="x.ts"></script> -->
          <script type="module" src="/a.ts"></script>`,
        'src/navegador/a.ts': '',
        'src/navegador/a.css':
          "@import '../../view/b.css'; /* url(x) */ a { src: url('@fontsource/a.woff2') }",
        'view/b.css': "@import './b.css'; b { background: url(./c.svg); content: '</style>' }",
        'view/c.svg': '<svg/>',
      }),
    ) as Programa;
    expect(entradas).toEqual(['src/navegador/a.ts']);
    expect(html).toContain('url("data:image/svg+xml;charset=utf-8,%3Csvg%2F%3E")');
    expect(html).toContain('url("data:font/woff2;base64,AA")');
    expect(html.match(/<\/style>|@import|<link/g)).toEqual(['</style>']);
  });

  it.each([
    ["\nconst a = 'Lia;", 'a.ts', 'Literal de cadeia de caracteres não finalizado.'],
    ['const a = 1;\nconst a = 2;', 'a.ts', "'a'"],
    ["\nimport './Heroi';", 'a.ts', "Não achei './Heroi'."],
    ["\nimport 'constructor';", 'a.ts', "Não achei 'constructor'."],
    ["import './b.css';", 'b.css', "Não achei './c.css'."],
  ])('recusa %j, com o lugar e a causa', (codigo, arquivo, causa) => {
    const arquivos = {
      'src/navegador/a.ts': codigo,
      'src/navegador/b.css': "\n@import './c.css';",
    };
    expect(tradutor.jogo(projeto({ ...PAGINA, ...arquivos }))).toMatchObject({
      tipo: 'escrita',
      mensagem: expect.stringContaining(causa),
      ajuda: expect.any(String),
      pilha: [{ arquivo: `src/navegador/${arquivo}`, linha: 2 }],
    });
  });

  it('cabe em um HTML, só com as bibliotecas que usa, escreva-se nele o que for', () => {
    const modulo = (codigo: string, ligacoes = {}) => ({ codigo, ligacoes, antes: [] });
    const modulos = { 'a.ts': modulo('"</script><!--<script>"', { mitt: 'mitt' }) };
    const programa = { modulos, entradas: ['a.ts'], html: '<p></script>' };
    const html = paginaAvulsa(programa, { mitt: modulo('1'), zzfx: modulo('2') }, '"</script>"');
    const janela: { jogoAvulso?: { programa: Programa } } = {};
    new Function('window', /<script>([^<]*)<\/script>/.exec(html)![1]!)(janela);
    expect(janela.jogoAvulso?.programa).toEqual({
      ...programa,
      modulos: { ...modulos, mitt: modulo('1') },
    });
  });
});

describe('o console', () => {
  it('mostra objetos, e contém uma enxurrada sem se calar para sempre', () => {
    const registros: Registro[] = [];
    let agora = 0;
    const { log } = criarConsole(
      (registro) => registros.push(registro),
      () => agora,
    );
    const heroi = new (class Heroi {
      mochila = new Set(['arco']);
      eu = this;
    })();
    log('%d de vida', 3, heroi, new Map([[1, [undefined]]]));
    for (let i = 0; i < 5000; i++) log(i);
    agora = 1000;
    log('x'.repeat(1e6));

    expect(registros[0]?.texto).toBe(
      "3 de vida Heroi { mochila: Set { 'arco' }, eu: [circular] } Map { 1 => [undefined] }",
    );
    expect(registros.slice(200).map(({ nivel }) => nivel)).toEqual(['aviso', 'log']);
    expect(registros.at(-1)?.texto).toHaveLength(4001);
  });
});
