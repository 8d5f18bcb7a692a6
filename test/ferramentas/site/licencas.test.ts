import { join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { ler, listar, RAIZ } from '../../../ferramentas/sistema/arquivos';
import { empacotar } from '../../../ferramentas/empacotador/empacotar';
import { pacotesDaParte, registrarPacotes } from '../../../ferramentas/empacotador/licencas';
import { comentarAvisos, lerAvisos } from '../../../tutorial/projeto/apoio/licencas.js';
import { pastaDeTeste } from '../terminal/apoio';

const DIST = resolve(RAIZ, process.env.WUMBOSS_DIST ?? 'dist');
const LETRAS = ['@fontsource/jersey-10', '@fontsource/atkinson-hyperlegible-next'];
const citados = (texto: string) => [...texto.matchAll(/===== (\S+) \d/g)].map(([, nome]) => nome);

describe('a construção', () => {
  const { pasta, gravar } = pastaDeTeste();
  for (const nome of ['direto', 'indireto', '@a/letra', 'parado', 'mudo']) {
    gravar(`node_modules/${nome}/package.json`, JSON.stringify({ name: nome, version: '1.0.0' }));
    gravar(`node_modules/${nome}/index.js`, `console.log('${nome}');`);
    if (nome !== 'mudo') gravar(`node_modules/${nome}/LICENSE.md`, `Aviso de ${nome}`);
  }
  gravar('node_modules/direto/index.js', "import 'indireto'; console.log(1);");
  gravar('node_modules/@a/letra/a.woff2', 'letra');
  gravar('estilo.css', "@import './letras.css';");
  gravar('letras.css', "@font-face { font-family: a; src: url('@a/letra/a.woff2'); }");

  const construir = (codigo: string) =>
    registrarPacotes(pasta, 'parte', async () => {
      const lib = { entry: gravar('a.js', codigo), formats: ['es' as const], cssFileName: 'a' };
      await empacotar({
        configFile: false,
        root: pasta,
        logLevel: 'silent',
        build: { write: false, lib },
      });
    });

  it('anota o que entra, também por outro pacote ou por um CSS, e nada mais', async () => {
    await construir("import 'direto'; import './estilo.css';");
    expect(lerAvisos(pacotesDaParte(pasta, 'parte')).map(({ texto }) => texto)).toEqual([
      'Aviso de @a/letra',
      'Aviso de direto',
      'Aviso de indireto',
    ]);
  });

  it('falha se um pacote não traz o seu aviso', async () => {
    await expect(construir("import 'mudo';")).rejects.toThrow(/mudo não traz um arquivo LICENSE/);
  });
});

it('um aviso não consegue fechar o comentário em que está', () => {
  const avisos = [{ nome: 'a', versao: '1', licenca: 'MIT', texto: '--> --!> */' }];
  expect(comentarAvisos('html', '', avisos).match(/--!?>/g)).toHaveLength(1);
  expect(comentarAvisos('js', '', avisos).match(/\*\//g)).toHaveLength(1);
});

describe('o que foi construído', () => {
  it('licencas.html traz os avisos de cada parte, e o rodapé leva até lá', () => {
    const pagina = ler(DIST, 'site/licencas.html');
    const nomes = ['excalibur', 'typescript', '@codemirror/view', 'minisearch', 'lunr', ...LETRAS];
    for (const nome of nomes) expect(pagina).toContain(`data-pacote="${nome}"`);
    expect(pagina).toContain('SIL OPEN FONT LICENSE');
    expect(pagina).not.toContain('data-pacote="eslint"');
    for (const outra of ['index.html', 'manual/index.html', 'api/index.html']) {
      expect(ler(DIST, 'site', outra)).toMatch(/<footer class="rodape[^]*licencas\.html"/);
    }
  });

  it.each(['cli', 'biblioteca'])('%s/wumboss.js cita os pacotes que tem dentro', (parte) => {
    const nomes = citados(ler(DIST, parte, 'wumboss.js'));
    expect(nomes).toEqual(expect.arrayContaining(['@inversifyjs/core', 'papaparse', 'mitt']));
    expect(nomes).not.toContain('excalibur');
  });

  it('a página do jogo, e os jogos que saem da oficina, levam os avisos', () => {
    const currentScript = { texto: '' };
    runInNewContext(ler(DIST, 'site/oficina/motor/licencas.js'), { document: { currentScript } });
    for (const texto of [ler(DIST, 'site/jogar/licencas.txt'), currentScript.texto]) {
      expect(citados(texto)).toEqual(expect.arrayContaining(['excalibur', 'zzfx', ...LETRAS]));
      expect(texto).toContain(ler(RAIZ, 'LICENSE').trim());
    }
  });

  it('o resultado de cada capítulo também', () => {
    const pasta = join(DIST, 'site', 'tutorial');
    const resultados = listar(pasta).filter((nome) => nome.endsWith('resultado/index.html'));
    expect(resultados.length).toBeGreaterThan(20);
    expect(resultados.filter((nome) => !citados(ler(pasta, nome)).includes('excalibur'))).toEqual(
      [],
    );
  });
});
