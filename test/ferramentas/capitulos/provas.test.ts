import { describe, expect, it } from 'vitest';
import { conferirTipos } from '../../../ferramentas/capitulos/conferirTipos';
import * as codigo from '../../../ferramentas/capitulos/provasDoCodigo';
import * as texto from '../../../ferramentas/capitulos/provasDoTexto';
import { rodarVerificacoes } from '../../../ferramentas/capitulos/rodarVerificacoes';
import {
  DOIS,
  GOLPE,
  MINIATURA,
  miniatura,
  textoDoDois,
  textoDoUm,
  UM,
  verificacao,
} from './miniatura';

const falhas = (...padroes: RegExp[]) => padroes.map((padrao) => expect.stringMatching(padrao));
const comRascunho = (arquivo: string, texto: string) =>
  textoDoUm({ rascunho: { [arquivo]: texto } });
const { capitulos: certos, jogo } = await miniatura();

/** Os capítulos certos, com um trecho do texto trocado à mão. */
const editados = (de: string | RegExp, para: string) =>
  certos.map((capitulo) => ({ ...capitulo, texto: capitulo.texto.replace(de, para) }));

/** Lê o tutorial de um disco em que um trecho do texto foi trocado à mão. */
const lerEditado = (de: string | RegExp, para: string) =>
  miniatura(
    {},
    Object.fromEntries(
      editados(de, para).map(({ nome, texto }) => [`tutorial/capitulos/${nome}/README.md`, texto]),
    ),
  );

it('um tutorial certo passa em todas as provas', async () => {
  expect([
    ...texto.provarBlocosEmDia(certos),
    ...texto.provarSemCodigoSolto(certos),
    ...texto.provarFimNoJogo(certos, jogo),
    ...(await codigo.provarTipos(certos)),
    ...codigo.provarTamanhos(certos),
    ...(await codigo.provarVerificacoes(certos)),
  ]).toEqual([]);
  expect(certos[1]!.fim).toEqual(jogo);
});

describe('as provas do texto acusam, com capítulo e passo,', () => {
  it('um bloco editado à mão, que não leva ao jogo ou não está na forma de sempre', async () => {
    const outroFim = await lerEditado(
      '+export const vida: number = 10;',
      '+export const vida: number = 10;\n+// Fim.',
    );
    expect(texto.provarFimNoJogo(outroFim.capitulos, jogo)).toEqual(
      falhas(/model\/vida.ts não termina/),
    );
    const inteiro = await miniatura({}, textoDoUm());
    expect(texto.provarBlocosEmDia(inteiro.capitulos)).toContainEqual(
      falhas(/01-vida, passo 2-vida.*velho/)[0],
    );
  });

  it('um arquivo só de quem aprende que é fornecido de novo', async () => {
    const { capitulos } = await miniatura({
      [`${UM}/fornecidos/data/minha-figura.txt`]: 'heroi\n',
      [`${DOIS}/fornecidos/data/minha-figura.txt`]: 'orc\n',
    });
    expect(texto.provarOQueESoDela(capitulos)).toEqual(falhas(/02-golpe, início.*minha-figura/));
  });

  it('um arquivo real que mudou por baixo do capítulo', async () => {
    const { capitulos, jogo } = await miniatura({}, { 'model/golpe.ts': `// Novo.\n${GOLPE}` });
    expect(texto.provarFimNoJogo(capitulos, jogo)).toEqual(falhas(/02-golpe.*npm run tutorial/));
  });

  it('uma mensagem de erro que o compilador não dá', () => {
    expect(texto.provarBlocosEmDia(editados('não pode ser atribuído', 'não serve'))).toEqual(
      falhas(/01-vida, engano texto.*velho/),
    );
  });

  it('um passo que ficou fora do texto', () => {
    const capitulos = editados(/<!-- passo 2-vida -->[^]*?<!-- fim -->/, '');
    expect(texto.provarBlocosEmDia(capitulos)).toEqual(falhas(/passo 2-vida: faltam/));
  });

  it('a ordem de apagar que ficou fora do texto', async () => {
    const { capitulos } = await lerEditado(/```text apagar=.*\n```/, '');
    expect(texto.provarFimNoJogo(capitulos, jogo)).toEqual(
      falhas(/02-golpe, passo 1-golpe.*rascunho.ts/),
    );
  });

  it('um trecho que não está no arquivo', async () => {
    await expect(lerEditado('-export const vida: number = 0;', '-let vida;')).rejects.toThrow(
      /01-vida, passo 2-vida.*0 vezes/,
    );
  });

  it.each(['ts', 'ts arquivo=model/a.ts'])(
    'código digitado na prosa, em um bloco "%s"',
    (marca) => {
      const capitulos = editados(/$/, `\n\`\`\`${marca}\nlet a;\n\`\`\`\n`);
      expect(texto.provarSemCodigoSolto(capitulos)).toEqual(
        falhas(/01-vida, linha \d+ do README/, /02-golpe, linha \d+ do README/),
      );
    },
  );

  it('um fim diferente do jogo publicado, mas não um arquivo que alguém acrescentou', async () => {
    const { capitulos, jogo } = await miniatura({
      ...textoDoDois({ golpe: { 'model/golpe.ts': `// Uma cópia.\n${GOLPE}` } }),
      'model/MeuMonstro.ts': 'export {};\n',
    });
    expect(texto.provarFimNoJogo(capitulos, jogo)).toEqual(
      falhas(/02-golpe, passo 1-golpe: model\/golpe.ts não termina igual/),
    );
  });
});

describe('as provas do código acusam, com capítulo e passo,', () => {
  it('um import esquecido', async () => {
    const { capitulos } = await miniatura(
      textoDoDois({ golpe: { 'model/golpe.ts': GOLPE.replace(/^import.*/, '') } }),
    );
    expect(await codigo.provarTipos(capitulos)).toEqual(
      falhas(/02-golpe, passo 1-golpe: model\/golpe.ts, linha 3: Não é possível .* 'vida'/),
    );
  });

  it('um arquivo apagado que outro, sem ter mudado, ainda importa', async () => {
    const usa = `export { vida } from './rascunho';\n`;
    const { capitulos } = await miniatura(comRascunho('model/usa.ts', usa));
    expect((await codigo.provarTipos(capitulos))[0]).toMatch(
      /02-golpe, passo 1-golpe: model\/usa.ts/,
    );
  });

  it('uma mudança que quebra outro arquivo', async () => {
    const { capitulos } = await miniatura(
      textoDoDois({ solucao: { 'model/vida.ts': 'export {};\n' } }),
    );
    expect(await codigo.provarTipos(capitulos)).toEqual(
      falhas(/02-golpe, solucao.*: model\/golpe.ts, linha 1: O módulo '"model\/vida"' não tem/),
    );
  });

  it('uma verificação que sai do subconjunto', async () => {
    const { capitulos } = await miniatura({
      [`${UM}/verificacoes/desafio.test.ts`]: verificacao(
        'vida',
        'a',
        'expect(m).toMatchSnapshot()',
      ),
    });
    expect(await codigo.provarTipos(capitulos)).toEqual(falhas(/01-vida.*toMatchSnapshot/));
  });

  it('um passo grande demais, sem contar comentários', async () => {
    const linhas = (quantas: number) => '// Por quê.\n\nconsole.log();\n'.repeat(quantas);
    const noLimite = await miniatura(comRascunho('model/rascunho.ts', linhas(30)));
    const acima = await miniatura(comRascunho('model/rascunho.ts', linhas(31)));
    expect(codigo.provarTamanhos(noLimite.capitulos)).toEqual([]);
    expect(codigo.provarTamanhos(acima.capitulos)).toEqual(falhas(/passo 1-rascunho: muda 31/));
  });

  it('verificações que já passam no início, e verificações e testes que falham no fim', async () => {
    const { capitulos } = await miniatura({
      ...textoDoDois({
        golpe: { 'test/meu.test.ts': verificacao('vida', 'erra', 'expect(m.vida).toBe(1)') },
      }),
      [`${UM}/fornecidos/model/vida.ts`]: 'export const vida: number = 1;\n',
      ...textoDoUm({ solucao: { 'model/vida.ts': 'export const vida: number = 19;\n' } }),
      [`${DOIS}/verificacoes/capitulo.test.ts`]: verificacao(
        'golpe',
        'fere',
        'expect(m.golpe(99)).toBe(0)',
      ),
      [`${DOIS}/verificacoes/desafio.test.ts`]: verificacao(
        'golpe',
        'para',
        'expect(m.golpe(3)).toBe(7)',
      ),
    });
    expect(await codigo.provarVerificacoes(capitulos)).toEqual(
      falhas(
        /01-vida, início: .*"vive" já passa/,
        /01-vida, solucao: .*falhou "dobra"/,
        /02-golpe, passo 1-golpe: .*falhou "fere"/,
        /02-golpe, desafio: .*"para" já passa/,
        /02-golpe, passo 1-golpe: em test\/meu.test.ts, falhou "erra"/,
      ),
    );
  });

  it('um capítulo sem verificações', async () => {
    const { capitulos } = await miniatura({ [`${UM}/verificacoes/capitulo.test.ts`]: undefined });
    const [falha] = await codigo.provarVerificacoes(capitulos.slice(0, 1));
    expect(falha).toMatch(/01-vida, passo 2-vida.*não há verificação/);
  });
});

describe('o que é aproveitado de um estado para outro', () => {
  const projeto = (arquivos: object) => new Map<string, string>(Object.entries(arquivos));

  it('não esconde um erro que vem de longe, por um ciclo, de um nome global ou de um pacote', async () => {
    const certo = {
      'a.ts': "import type { B } from './b';\nexport type A = number;\nexport const b: B = 1;",
      'b.ts': "import type { A } from './a';\nexport type B = A;",
      'c.ts': "import type { B } from './b';\nexport const c: B = 2;",
      'd.ts': 'export const d = [VIDA, Reflect.getMetadata];',
      'vida.d.ts': 'declare const VIDA: number;',
      'e.ts': "import 'reflect-metadata';",
    };
    const erros = await conferirTipos([
      projeto(certo),
      projeto({ ...certo, 'a.ts': certo['a.ts'].replace('number', '1') }),
      projeto({ ...certo, 'vida.d.ts': '' }),
      projeto({ ...certo, 'e.ts': 'export {};' }),
      projeto(certo),
    ]);
    const culpados = erros.map((lista) => lista.map(({ arquivo }) => arquivo).join());
    expect(culpados).toEqual(['', 'c.ts', 'd.ts', 'd.ts', '']);
  });

  it('não leva a uma verificação os módulos nem os globais de outra', async () => {
    const contar = verificacao('conta', 'conta', 'expect(m.lista.push(m.vida)).toBe(m.vida)');
    const base = {
      'model/conta.ts': "export { vida } from './vida';\nexport const lista: number[] = [];",
      'model/vida.ts': 'export const vida = 1;',
      'test/um.test.ts': contar,
      'test/dois.test.ts': contar,
      'test/suja.test.ts': verificacao(
        'vida',
        'suja',
        'void Object.assign(globalThis, { sujo: 1 })',
      ),
      'test/limpa.test.ts': verificacao('vida', 'limpa', "expect(typeof sujo).toBe('undefined')"),
    };
    const [um, outro] = [
      projeto(base),
      projeto({ ...base, 'model/vida.ts': 'export const vida = 2;' }),
    ];
    const placares = await rodarVerificacoes([
      ...['suja', 'limpa', 'um', 'dois'].map((nome) => ({
        projeto: um,
        verificacao: `test/${nome}.test.ts`,
      })),
      { projeto: outro, verificacao: 'test/um.test.ts' },
    ]);
    expect(placares.map(({ passaram }) => passaram.length)).toEqual([1, 1, 1, 1, 0]);
    expect(placares[4]!.falharam).toEqual(falhas(/expected 1 to be 2/));
  });
});

describe('a leitura dos capítulos', () => {
  it.each([
    [{ 'data/sala.txt': undefined }, /01-vida: capitulo.json pede data\//],
    [
      { [`${UM}/capitulo.json`]: '{"resumo":"","prontos":{"3-solto":[]}}' },
      /01-vida: .* passo 3-solto/,
    ],
    [{ [`${UM}/capitulo.json`]: '{' }, /01-vida: capitulo.json: não é um JSON/],
    [{ [`${UM}/capitulo.json`]: '{}' }, /01-vida: capitulo.json: o campo "resumo"/],
    [
      textoDoUm({ vida: { 'model/vida.ts': 'export const vida = 10;\n' } }),
      /engano texto: a troca não causa erro/,
    ],
  ])('recusa %j', async (trocas, mensagem) => {
    await expect(miniatura(trocas)).rejects.toThrow(mensagem);
  });

  it('deixa um capítulo partir do jogo publicado, com um arquivo reduzido a esqueleto', async () => {
    const ficha = { resumo: '', comecaNoJogo: true, terminaNoJogo: true };
    const { capitulos, jogo } = await miniatura({
      [`${DOIS}/capitulo.json`]: JSON.stringify(ficha),
      [`${DOIS}/README.md`]: certos[1]!.texto.replace(/```text apagar=.*\n```/, ''),
      [`${DOIS}/fornecidos/model/golpe.ts`]: GOLPE.replace('vida - dano', 'vida'),
      'model/outro.ts': MINIATURA['model/vida.ts'],
    });
    expect(capitulos[1]!.fim).toEqual(jogo);
  });
});
