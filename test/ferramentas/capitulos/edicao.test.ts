import { execFileSync } from 'node:child_process';
import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { apagar, gravar, ler } from '../../../ferramentas/sistema/arquivos';
import { naBancada } from '../../../ferramentas/capitulos/bancada';
import { Autoria } from '../../../ferramentas/capitulos/edicao/Autoria';
import { Escrivao } from '../../../ferramentas/capitulos/edicao/Escrivao';
import { Historia } from '../../../ferramentas/capitulos/edicao/Historia';
import { provarFimNoJogo } from '../../../ferramentas/capitulos/provasDoTexto';
import { DOIS, UM, vaga } from './miniatura';

const ORC = 'model/Orc.ts';
const orc = (...membros: string[]) =>
  `import { dado } from './dado';\n\nexport class Orc {\n${membros.map((um) => `  ${um}\n`).join('')}}\n`;
const [VIDA, FORCA, SORTE, GRITO] = [
  'vidaMaxima = 4;',
  'forca = 1;',
  'sorte = dado();',
  "grito = 'vida';",
];
const USA = "import { Orc } from './Orc';\n\nexport const vida = new Orc().vidaMaxima;\n";

const TUTORIAL = {
  '.oxfmtrc.json': '{ "singleQuote": true, "ignorePatterns": ["*.md"] }',
  'model/dado.ts': 'export const dado = () => 3;\n',
  [ORC]: orc(VIDA, 'forca = 2;', SORTE, GRITO),
  'model/usa.ts': USA,
  'test/orc.test.ts': "import { Orc } from '../model/Orc';\nconsole.log(new Orc().vidaMaxima);\n",
  'docs/orc.md': 'A `vidaMaxima` fica em [`model/Orc.ts`](../model/Orc.ts).\n',
  [`${UM}/capitulo.json`]: '{ "resumo": "", "fornecidos": { "reais": ["model/dado.ts"] } }',
  [`${UM}/README.md`]: [
    '# Orc\n\nA vida dele é a `vidaMaxima`, e depois vem `vida`.\n\n',
    vaga('passo 1-orc', { [ORC]: orc(VIDA, FORCA) }),
    vaga('passo 2-sorte', { [ORC]: orc(VIDA, FORCA, SORTE), 'model/usa.ts': USA }),
    vaga('solucao', { [ORC]: orc(VIDA, FORCA, SORTE, 'extra = 1;') }),
  ].join(''),
  [`${UM}/verificacoes/capitulo.test.ts`]:
    "import { Orc } from '../model/Orc';\nnew Orc().vidaMaxima;\n",
  [`${DOIS}/capitulo.json`]: '{ "resumo": "", "terminaNoJogo": true }',
  [`${DOIS}/README.md`]: [
    '# Grito\n\n',
    vaga('passo 1-forca', { [ORC]: orc(VIDA, 'forca = 2;', SORTE) }),
    vaga('passo 2-grito', { [ORC]: orc(VIDA, 'forca = 2;', SORTE, GRITO) }),
    vaga('solucao'),
  ].join(''),
};

/** Dá ao teste um repositório de verdade, com os blocos já na forma de `diff`. */
const comTutorial =
  (teste, trocas = {}) =>
  () =>
    naBancada(new Map(Object.entries({ ...TUTORIAL, ...trocas })), (raiz) => {
      const frases: string[] = [];
      const autoria = new Autoria(raiz, (frase) => frases.push(frase));
      const escrivao = new Escrivao(raiz);
      autoria.trazer();
      const git = (...argumentos) =>
        execFileSync('git', argumentos, { cwd: raiz, stdio: 'ignore' });
      teste({
        autoria,
        frases,
        tudo: () => escrivao.ler(),
        ler: (arquivo) => ler(raiz, arquivo),
        caminho: (arquivo) => join(raiz, arquivo),
        editar: (arquivo, de, para) =>
          gravar(join(raiz, arquivo), ler(raiz, arquivo).replace(de, para)),
        /** Os momentos em que o arquivo tem este trecho. */
        onde: (trecho, arquivo = ORC) =>
          new Historia(escrivao.ler()).momentos
            .filter(({ antigo }) => antigo.get(arquivo)?.includes(trecho))
            .map(({ nome }) => nome)
            .join(' '),
        confirmar() {
          git('init');
          git('add', 'model');
          git(
            '-c',
            'user.name=a',
            '-c',
            'user.email=a@a',
            '-c',
            'commit.gpgsign=false',
            'commit',
            '-m',
            '.',
          );
        },
      });
      const { capitulos, jogo } = new Historia(escrivao.ler()).tutorial;
      expect(provarFimNoJogo(capitulos, jogo)).toEqual([]);
      expect(existsSync(join(raiz, '.passo'))).toBe(false);
    });

const TODOS = '1.1 1.2 1.desafio 2.0 2.1 2.2 2.desafio';
const DO_DOIS_EM_DIANTE = '1.2 1.desafio 2.0 2.1 2.2 2.desafio';

describe('um arquivo de fornecidos/ que um passo cita', () => {
  const [MOEDA, GUARDADA] = ['model/moeda.ts', `${DOIS}/fornecidos/model/moeda.ts`];
  const prontos = { '1-forca': [MOEDA], '2-grito': [MOEDA] };

  it(
    'chega nesse passo, é editado onde está guardado, e dá lugar ao do jogo no próximo que o cita',
    comTutorial(
      ({ autoria, editar, onde, ler }) => {
        expect(onde('= 1', MOEDA)).toBe('2.1');
        expect(onde('= 2', MOEDA)).toBe('2.2 2.desafio');
        autoria.abrir('2.1');
        editar(`.passo/${MOEDA}`, '= 1', '= 7');
        autoria.fechar();
        expect([ler(GUARDADA), ler(MOEDA)].map((texto) => /\d/.exec(texto)?.[0])).toEqual([
          '7',
          '2',
        ]);
        expect(ler(`${DOIS}/README.md`)).not.toContain(MOEDA);
      },
      {
        [MOEDA]: 'export const moeda = 2;\n',
        [GUARDADA]: 'export const moeda = 1;\n',
        [`${DOIS}/capitulo.json`]: JSON.stringify({ resumo: '', terminaNoJogo: true, prontos }),
      },
    ),
  );
});

describe('um passo aberto', () => {
  it(
    'leva a edição aos passos seguintes, às soluções e ao jogo, mesmo ao lado de linhas que mudam',
    comTutorial(({ autoria, editar, onde, ler, caminho }) => {
      autoria.abrir('1.2');
      editar(`.passo/${ORC}`, '= 4', '= 5');
      editar('.passo/model/dado.ts', '3', '6');
      editar('.passo/verificacoes/capitulo.test.ts', /$/, '// Confere.\n');
      gravar(caminho('.passo/model/novo.ts'), 'export {};\n');
      autoria.fechar();
      expect([onde('= 5'), onde('export', 'model/novo.ts')]).toEqual([
        DO_DOIS_EM_DIANTE,
        DO_DOIS_EM_DIANTE,
      ]);
      expect(ler(ORC)).toBe(orc('vidaMaxima = 5;', 'forca = 2;', SORTE, GRITO));
      expect(onde('6', 'model/dado.ts')).toBe(`1.0 ${TODOS}`);
      expect(ler(`${UM}/verificacoes/capitulo.test.ts`)).toContain('// Confere.');
      expect(ler(`${UM}/README.md`)).toContain('-  vidaMaxima = 4;\n+  vidaMaxima = 5;');
    }),
  );

  it(
    'para em um conflito sem mudar nada, e continua depois de resolvido',
    comTutorial(({ autoria, editar, onde, ler, tudo }) => {
      const antes = tudo();
      autoria.abrir('1.1');
      editar(`.passo/${ORC}`, FORCA, 'forca = 1; // Fraco.');
      expect(() => autoria.fechar()).toThrow(/passo 2\.1 muda as mesmas linhas.*Orc\.ts/);
      expect(ler(`.passo/${ORC}`)).toMatch(/<{7}.*\n.*Fraco.*\n={7}\n {2}forca = 2;\n>{7}/);
      expect(() => autoria.fechar()).toThrow(/ainda tem as marcas/);
      expect(() => autoria.trazer()).toThrow(/Há um passo aberto/);
      expect(tudo()).toEqual(antes);

      editar(`.passo/${ORC}`, /<{7}[^]*>{7}.*/, '  forca = 2; // Forte.');
      autoria.fechar();
      expect([onde('Fraco'), onde('Forte')]).toEqual([
        '1.1 1.2 1.desafio 2.0',
        '2.1 2.2 2.desafio',
      ]);
      expect(ler(ORC)).toContain('Forte');
    }),
  );

  it(
    'não desfaz o que mudou no tutorial enquanto ele estava aberto',
    comTutorial(({ autoria, editar, ler }) => {
      autoria.abrir('1.1');
      editar('.passo/model/dado.ts', '3', '6');
      editar('model/dado.ts', '3', '8');
      expect(() => autoria.fechar()).toThrow(/dado.ts mudou no tutorial/);
      autoria.desistir();
      expect(ler('model/dado.ts')).toContain('8');
      expect(() => autoria.abrir('1.9')).toThrow(/Não existe o passo "1.9"/);
    }),
  );
});

describe('uma edição no jogo publicado', () => {
  it(
    'volta ao passo que escreveu a linha; se traz linhas novas, entra no último, ou no pedido',
    comTutorial(({ autoria, editar, onde }) => {
      editar(ORC, 'dado();', 'dado() + 1;');
      autoria.trazer();
      expect(onde('+ 1')).toBe(DO_DOIS_EM_DIANTE);
      editar(ORC, VIDA, `// Muita.\n  ${VIDA}`);
      autoria.trazer();
      expect(onde('Muita')).toBe('2.2 2.desafio');
      editar(ORC, 'export class', '/** Bravo. */\nexport class');
      autoria.trazer('1.2');
      expect(onde('Bravo')).toBe(DO_DOIS_EM_DIANTE);
    }),
  );

  it(
    'entrega o arquivo que passa a ser importado, e esquece o que sumiu',
    comTutorial(({ autoria, editar, onde, caminho }) => {
      gravar(caminho('model/moeda.ts'), "export { cara } from './cara';\n");
      gravar(caminho('model/cara.ts'), 'export const cara = 1;\n');
      editar('model/usa.ts', /^/, "import './moeda';\n");
      autoria.trazer();
      expect(onde('cara', 'model/cara.ts')).toBe(DO_DOIS_EM_DIANTE);
      editar('model/usa.ts', /.*\n/, '');
      for (const arquivo of ['moeda', 'cara']) apagar(caminho(`model/${arquivo}.ts`));
      autoria.trazer();
      expect(onde('', 'model/cara.ts')).toBe('');
    }),
  );
});

describe.each([
  ['em um passo', '.passo/', ({ autoria }) => autoria.abrir('1.2'), (autoria) => autoria.fechar()],
  ['no jogo', '', ({ confirmar }) => confirmar(), (autoria) => autoria.trazer()],
])('%s', (_onde, pasta, comecar, terminar) => {
  it(
    'trocar a declaração de um nome composto troca-o em toda parte',
    comTutorial((oficina) => {
      comecar(oficina);
      oficina.editar(pasta + ORC, 'vidaMaxima', 'vidaCheia');
      terminar(oficina.autoria);
      expect(oficina.frases).toEqual(['vidaMaxima agora se chama vidaCheia.']);
      expect([...oficina.tudo().values()].join()).not.toContain('vidaMaxima');
      expect(oficina.onde('vidaCheia = 4')).toBe(TODOS);
    }),
  );

  it(
    'trocar uma palavra comum não mexe na prosa nem nos textos',
    comTutorial((oficina) => {
      comecar(oficina);
      oficina.editar(`${pasta}model/usa.ts`, 'const vida', 'const saude');
      terminar(oficina.autoria);
      expect(oficina.ler(`${UM}/README.md`)).toContain(
        'A vida dele é a `vidaMaxima`, e depois vem `saude`.',
      );
      expect(oficina.ler(ORC)).toContain(GRITO);
    }),
  );

  it(
    'mover um arquivo corrige as importações e as citações em toda parte',
    comTutorial((oficina) => {
      comecar(oficina);
      const NOVO = 'model/inimigos/Orc.ts';
      gravar(oficina.caminho(pasta + NOVO), '');
      renameSync(oficina.caminho(pasta + ORC), oficina.caminho(pasta + NOVO));
      terminar(oficina.autoria);
      expect([oficina.onde("from '../dado'", NOVO), oficina.onde('')]).toEqual([TODOS, '']);
      expect(oficina.onde("'./inimigos/Orc'", 'model/usa.ts')).toBe(DO_DOIS_EM_DIANTE);
      expect(oficina.ler('docs/orc.md')).toContain(`[\`${NOVO}\`](../${NOVO})`);
      for (const arquivo of ['test/orc.test.ts', `${UM}/verificacoes/capitulo.test.ts`]) {
        expect(oficina.ler(arquivo)).toContain("'../model/inimigos/Orc'");
      }
      const depois = oficina.tudo();
      oficina.autoria.trazer();
      expect(oficina.tudo()).toEqual(depois);
    }),
  );
});
