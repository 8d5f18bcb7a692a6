import { describe, expect, it } from 'vitest';
import { ferramenta } from '../../ferramentas/sistema/processos';
import { copiaDoProjeto } from '../apoio/copiaDoProjeto';

const IMPORTACOES_PROIBIDAS = {
  'model/wumboss/a.ts': ["import '../../view/tokens';", 'modelo-isolado'],
  'model/wumboss/b.ts': ["import type { Verbo } from '../../controller/Verbo';", 'modelo-isolado'],
  'model/wumboss/c.ts': ["import 'excalibur';", 'modelo-isolado'],
  'model/wumboss/d.ts': ["import 'node:fs';", 'modelo-isolado'],
  'model/nucleo/e.ts': ["import '../wumboss/Sala';", 'nucleo-sem-jogos'],
  'model/outro/f.ts': ["import '../wumboss/Sala';", 'jogos-separados'],
  'controller/g.ts': ["import '../view/tokens';", 'controle-sem-tela'],
  'view/h.ts': ["import '../controller/Controle';", 'tela-sem-controle'],
  'view/i.ts': ["export { Sala } from '../model/wumboss/Sala';", 'tela-so-le-tipos'],
  'view/j.ts': ["import '../src/tokens';", 'tela-sem-controle'],
  'src/k.ts': ["import './l';", 'sem-ciclos'],
  'src/m.ts': ["import './nenhum';", 'sem-importacao-perdida'],
  'src/n.ts': ["import '../ferramentas/bancada/a';", 'jogo-sem-ferramentas'],
  'tutorial/projeto/o.js': ["import '../../model/nucleo/Posicao';", 'molde-avulso'],
  'ferramentas/nova/p.ts': ["import '../bancada/a';", 'ferramenta-sem-regra'],
  ...Object.fromEntries(
    Object.entries({
      sistema: 'bancada',
      bancada: 'capitulos',
      empacotador: 'site',
      capitulos: 'site',
      progresso: 'oficina',
      pessoas: 'oficina',
      oficina: 'laboratorio',
      laboratorio: 'oficina',
      mapas: 'turma',
      turma: 'mapas',
      criar: 'oficina',
      site: 'construcao',
      terminal: 'construcao',
    }).map(([pasta, proibida]) => [
      `ferramentas/${pasta}/a.ts`,
      [`import '../${proibida}/b';`, `ferramenta-${pasta}`],
    ]),
  ),
};

/** O que os casos acima importam, e duas pastas em círculo, sem que nenhum arquivo esteja em um. */
const VIZINHOS = {
  'src/l.ts': "import './k';",
  ...Object.fromEntries(
    'bancada capitulos site oficina laboratorio turma mapas construcao'
      .split(' ')
      .map((pasta) => [`ferramentas/${pasta}/b.ts`, 'export {};']),
  ),
  'controller/ida/a.ts': "import '../volta/a';",
  'controller/volta/a.ts': "import '../ida/b';",
  'controller/ida/b.ts': 'export {};',
  'view/permitido.ts': "import '../model/grade/caminhos';",
};

const CODIGO_PROIBIDO = {
  'model/a.ts': ['export const a = Math.random();', 'no-restricted-properties'],
  'model/b.ts': ['export const b = Date.now();', 'no-restricted-globals'],
  'view/d.ts': ["export { Container } from 'inversify';", 'no-restricted-imports'],
};

const textos = (casos) =>
  Object.fromEntries(Object.entries(casos).map(([nome, [texto]]) => [nome, texto]));

describe('as ferramentas do npm test reprovam', () => {
  it('cada importação proibida entre camadas', () => {
    const node = copiaDoProjeto({ ...textos(IMPORTACOES_PROIBIDAS), ...VIZINHOS });
    const arquivos = Object.keys(IMPORTACOES_PROIBIDAS);
    const { status, stdout } = node([
      ferramenta('dependency-cruiser', 'depcruise'),
      '-T',
      'err',
      ...arquivos,
      ...Object.keys(VIZINHOS),
    ]);
    expect(status).toBeGreaterThanOrEqual(arquivos.length);
    for (const [arquivo, [, regra]] of Object.entries(IMPORTACOES_PROIBIDAS)) {
      expect(stdout).toMatch(new RegExp(`${regra}.*${arquivo}`));
    }
    expect(stdout).toContain('pastas-sem-ciclos: controller/ida');
    expect(stdout).not.toContain('view/permitido.ts');
  });

  it('o acaso e o relógio no modelo, e o contêiner fora de src/', () => {
    const node = copiaDoProjeto(textos(CODIGO_PROIBIDO));
    const { status, stdout } = node([
      ferramenta('eslint'),
      '-f',
      'json',
      ...Object.keys(CODIGO_PROIBIDO),
    ]);
    expect(status).toBe(1);
    expect(JSON.parse(stdout).map(({ messages }) => messages[0]?.ruleId)).toEqual(
      Object.values(CODIGO_PROIBIDO).map(([, regra]) => regra),
    );
  });
});
