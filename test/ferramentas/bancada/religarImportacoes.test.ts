import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { MOLDES } from '../../../ferramentas/laboratorio/moldes/moldes';
import { preencherMolde } from '../../../ferramentas/laboratorio/moldes/preencherMolde';
import { conferirTipos } from '../../../ferramentas/capitulos/conferirTipos';
import { montarKit } from '../../../ferramentas/site/kitDoLaboratorio';
import { lerJogo } from '../../../ferramentas/capitulos/lerCapitulos';
import { Indice } from '../../../ferramentas/bancada/importacoes/Indice';
import { religarImportacoes } from '../../../ferramentas/bancada/importacoes/religarImportacoes';
import { relativo, resolver } from '../../../ferramentas/bancada/motor/traducao/caminhos';

const MEU = 'model/meus/Meu.ts';
const NOSSOS = new Map(
  Object.entries({
    'model/Fica.ts': 'export class Fica {}',
    'model/novo/Rumo.ts': 'export type Direcao = 1; export const { NORTE, SUL } = rumos;',
    'model/novo/grade.ts': 'export function vizinha() {} export default 1;',
    'model/tudo.ts': "export * from './Fica'; export { type Direcao } from './novo/Rumo';",
    'model/pacgo/Jogador.ts': 'export class Jogador {}',
    'model/ervas/pecas/Jogador.ts': 'export class Jogador {}',
    'data/novas/sala.csv': 'P',
  }),
);

function religar(texto: string, outros: Record<string, string> = {}) {
  const meus = new Map([[MEU, texto], ...Object.entries(outros)]);
  const { arquivos, recados } = religarImportacoes(meus, NOSSOS);
  expect(religarImportacoes(new Map([...meus, ...arquivos]), NOSSOS).arquivos.size).toBe(0);
  return { texto: arquivos.get(MEU) ?? texto, recados };
}

describe('religar as importações', () => {
  it.each([
    ['import type {Direcao as D} from "../Direcao" // oi', '../Direcao', '../novo/Rumo'],
    ["import { NORTE } from '../Fica';", '../Fica', '../novo/Rumo'],
    ["import { NORTE } from '../Direcao.js';", '../Direcao', '../novo/Rumo'],
    ["export { type Direcao, SUL as S } from '../Direcao';", '../Direcao', '../novo/Rumo'],
    ["import * as d from '../Direcao'; d.SUL; let a: d.Direcao;", '../Direcao', '../novo/Rumo'],
    ["let a: import('../Direcao').Direcao;", '../Direcao', '../novo/Rumo'],
    ["import um from '../grade';", '../grade', '../novo/grade'],
    ["export * from '../grade';", '../grade', '../novo/grade'],
    ["await import('../grade');", '../grade', '../novo/grade'],
    ["import sala from '../../data/sala.csv?raw';", 'data/', 'data/novas/'],
    ["import { Jogador } from '../ervas/Jogador';", 'ervas/', 'ervas/pecas/'],
    ["import { SUL } from '../Direcao';\nclass Meu { agir( {", '../Direcao', '../novo/Rumo'],
  ])('troca só o endereço em %s', (antes, de, para) => {
    expect(religar(antes)).toEqual({
      texto: antes.replace(de, para),
      recados: [expect.stringContaining('Acertei as importações de Meu.ts')],
    });
  });

  it.each([
    [
      "import { Fica, NORTE, vizinha as v, type Direcao } from '../Fica'; // tudo\nv();",
      "import { Fica } from '../Fica'; // tudo\nimport { NORTE, type Direcao } from '../novo/Rumo';\nimport { vizinha as v } from '../novo/grade';\nv();",
    ],
    [
      'import type { Direcao, Fica } from "../Fica"\r\n',
      'import type { Fica } from "../Fica"\r\nimport type { Direcao } from "../novo/Rumo"\r\n',
    ],
    [
      "import {\n  Fica, // a\n  SUL, // b\n  NORTE,\n} from '../Fica';",
      "import {\n  Fica, // a\n  // b\n} from '../Fica';\nimport { SUL, NORTE } from '../novo/Rumo';",
    ],
    [
      "import um, { SUL, vizinha } from '../grade';",
      "import um, { vizinha } from '../novo/grade';\nimport { SUL } from '../novo/Rumo';",
    ],
  ])('divide %j', (antes, depois) => {
    expect(religar(antes).texto).toBe(depois);
  });

  it.each([
    "import { Fica, type Direcao } from '../tudo';",
    "import { vec } from 'excalibur';",
    "// import { SUL } from '../Direcao';\nconst a = `import { SUL } from '../Direcao';`;",
    "export default '../grade';",
    "import { SUL } from '../Dire",
    "import { SUL } from './PelaMetade';",
  ])('não mexe em %j', (texto) => {
    const outros = { 'model/meus/PelaMetade.ts': 'export cons SUL' };
    expect(religar(texto, outros)).toEqual({ texto, recados: [] });
  });

  it.each([
    ["import { Sumiu } from '../Velho';", 'nenhum arquivo exporta Sumiu, que vinha de model/Velho'],
    ["import { Jogador } from '../Jogador';", 'model/pacgo/Jogador.ts ou model/ervas/pecas/'],
    ["import * as v from '../Velho'; v.SUL; v.Fica;", 'nenhum arquivo exporta, juntos, SUL e Fica'],
    ["import '../Velho';", 'não achei model/Velho'],
  ])('deixa %s como está, e diz por quê', (linha, causa) => {
    const { texto, recados } = religar(`\n${linha}`);
    expect(texto).toBe(`\n${linha}`);
    expect(recados).toEqual([expect.stringContaining(causa)]);
    expect(recados[0]).toContain(`Em ${MEU}, linha 2:`);
  });

  it('conta as linhas no texto novo', () => {
    const { recados } = religar("import { SUL, Fica } from '../Fica';\nimport '../Velho';");
    expect(recados[1]).toContain('linha 3');
  });

  it('acerta o que pode, mesmo ao lado de um nome que sumiu', () => {
    expect(religar("import { SUL, Sumiu } from '../Velho';").texto).toBe(
      "import { Sumiu } from '../Velho';\nimport { SUL } from '../novo/Rumo';",
    );
  });
});

describe('no jogo de verdade', () => {
  const jogo = new Map([...lerJogo()].filter(([arquivo]) => /(?<!\.d)\.ts$/.test(arquivo)));

  it('o índice vê todos os nomes exportados que o TypeScript vê', () => {
    const indice = new Indice(jogo);
    const opcoes = { noLib: true, noResolve: true, types: [] };
    const programa = ts.createProgram([...jogo.keys()], opcoes, {
      ...ts.createCompilerHost(opcoes),
      getSourceFile: (arquivo, versao) => ts.createSourceFile(arquivo, jogo.get(arquivo)!, versao),
    });
    const conferente = programa.getTypeChecker();
    for (const fonte of programa.getSourceFiles()) {
      const modulo = conferente.getSymbolAtLocation(fonte);
      const nomes = modulo ? conferente.getExportsOfModule(modulo).map(({ name }) => name) : [];
      const { declarados, repassados } = indice.modulo(fonte.fileName);
      expect(new Set([...declarados, ...repassados]), fonte.fileName).toEqual(new Set(nomes));
    }
  });

  it('entidades, moldes e receitas compilam depois que todo o modelo muda de pasta e de nome', async () => {
    const modelo = [...jogo].filter(([arquivo]) => arquivo.startsWith('model/'));
    const ehEntidade = (arquivo: string) => /\/(entidades|acoes)\//.test(arquivo);
    const mudar = (arquivo: string) =>
      ehEntidade(arquivo) ? arquivo : arquivo.replace(/[^/]+$/, 'regras/Novo$&');
    const movidos = modelo.map(([arquivo, texto]): [string, string] => [
      mudar(arquivo),
      texto.replace(/(?<=from ')\.[^']+/g, (endereco) =>
        relativo(mudar(arquivo), mudar(resolver(arquivo, endereco))),
      ),
    ]);
    const moldes = Object.entries(MOLDES).map(
      ([id, molde]) => preencherMolde(molde, { id, nome: id, classe: 'Meu', simbolo: 'z' }).classe,
    );
    const meus = new Map([
      ...modelo.filter(([arquivo]) => ehEntidade(arquivo)),
      ...moldes.map(({ caminho, texto }) => [caminho, texto] as const),
      ...montarKit().receitas.map(({ arquivo, texto }) => [arquivo, texto] as const),
    ]);

    const { arquivos, recados } = religarImportacoes(meus, new Map(movidos));
    expect(recados).toHaveLength(1);
    const [antes, depois] = await conferirTipos([
      new Map([...movidos, ...meus]),
      new Map([...movidos, ...meus, ...arquivos]),
    ]);
    expect(antes?.length).toBeGreaterThan(meus.size);
    expect(depois).toEqual([]);
  });
});
