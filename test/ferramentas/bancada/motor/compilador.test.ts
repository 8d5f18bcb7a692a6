import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { juntarDeclaracoes } from '../../../../ferramentas/construcao/partes/declaracoes';
import { diferenca } from '../../../../ferramentas/bancada/projeto/Projeto';
import { Consultor } from '../../../../ferramentas/bancada/motor/tipos/Consultor';
import { falarPortugues } from '../../../../ferramentas/bancada/motor/mensagens/falarPortugues';
import { opcoes, projeto } from './apoio';

// Sem o DOM e o Node, que são quase todo o tempo de uma primeira conferência.
const consultor = new Consultor(
  juntarDeclaracoes({ ...opcoes, lib: ['ES2015'], types: [] }, ['mitt']),
);

const HEROI = `export class Heroi {
  /**
   * Tira vida do {@link Heroi}.
   * @param dano - Quanto ele perde.
   */
  ferir(dano: number): void {}
}`;
const INICIO = "import { Heroi } from './model/Heroi'; const heroi = new Heroi();\n";
const com = (codigo: string, outros = {}) =>
  projeto({ 'model/Heroi.ts': HEROI, 'a.ts': INICIO + codigo, ...outros });

describe('o compilador da oficina', () => {
  it('fala português graças a uma função interna do TypeScript, que ainda existe', async () => {
    Reflect.get(ts, 'setLocalizedDiagnosticMessages')(undefined);
    expect((await consultor.problemas(com('Lia')))[0]?.mensagem).toBe("Cannot find name 'Lia'.");
    falarPortugues();
    expect(await consultor.problemas(com('Lia;'))).toEqual([
      {
        ...{ arquivo: 'a.ts', linha: 2, inicio: INICIO.length, fim: INICIO.length + 3 },
        mensagem: "Não é possível encontrar o nome 'Lia'.",
        ajuda: expect.stringContaining('faltam as aspas'),
        deEscrita: false,
      },
    ]);
  });

  it.each([
    ['const a = 1; a = 2;', 'crie com let'],
    ['const a = ‘Lia’;', 'Troque pelas retas'],
    ['function f() {', 'não fechou'],
    ['const f = (g: () => void) => g; f(heroi.ferir(1));', 'tire os parênteses'],
    ['const outro: Heroi = Heroi;', 'falta o new'],
    ['heroi.ferir([1][0]);', 'pode não existir'],
    ["import mitt from 'mitt'; mitt<{ mudou: 1 }>().emit('mudo', 1);", 'Só alguns textos'],
    ["import { expect } from 'vitest'; expect(1).toMatch(1);", 'não tem nada com esse nome'],
  ])('explica %s', async (codigo, ajuda) => {
    expect((await consultor.problemas(com(codigo)))[0]?.ajuda).toContain(ajuda);
  });

  it('a partir de um estado que compila, confere só o que mudou e quem depende disso', async () => {
    // O erro de longe.ts é de propósito: ele só aparece quando alguém olha para lá.
    const base = {
      'b.ts': "import { heroi } from './a'; heroi.ferir(1);",
      'longe.ts': 'export const n: number = true;',
    };
    const onde = async (outros: object) => {
      const [antes, agora] = [base, { ...base, ...outros }].map((a) => com('export { heroi };', a));
      const presentes = new Map([...agora].filter(([, texto]) => texto !== undefined));
      const problemas = await consultor.problemas(presentes, diferenca(presentes, antes));
      return problemas.map(({ arquivo }) => arquivo);
    };
    expect(await onde({})).toEqual([]);
    expect(await onde({ 'model/Heroi.ts': 'export class Heroi {}' })).toEqual(['b.ts']);
    expect(await onde({ 'model/Heroi.ts': `${HEROI}\n` })).toEqual([]);
    expect(await onde({ 'model/Heroi.ts': undefined })).toEqual(['a.ts']);
    expect(await onde({ 'global.ts': 'const solta = 1;' })).toEqual(['longe.ts']);
  });

  it('mostra antes os erros de escrita, segue as mudanças e ignora as verificações', async () => {
    const onde = async (outros: object) =>
      (await consultor.problemas(com('heroi.ferir(1);', outros))).map(({ arquivo }) => arquivo);
    const semFerir = { 'model/Heroi.ts': 'export class Heroi {}' };
    expect(await onde({ 'verificacoes/a.ts': '(' })).toEqual([]);
    expect(await onde(semFerir)).toEqual(['a.ts']);
    expect(await onde({ ...semFerir, 'z.ts': '(1' })).toEqual(['z.ts']);
    expect(await onde({})).toEqual([]);
  });

  it('sugere, descreve com o TSDoc e acha a definição', async () => {
    const pergunta = [com('heroi.ferir(1);'), 'a.ts', INICIO.length + 'heroi.'.length] as const;
    const descricao = {
      assinatura: 'Heroi.ferir(dano: number): void',
      documentacao: 'Tira vida do `Heroi`.\n\n`dano`: Quanto ele perde.',
    };
    expect(await consultor.sugerir(...pergunta)).toEqual([
      { nome: 'ferir', tipo: 'method', ordem: 1 },
    ]);
    expect(await consultor.descrever(...pergunta)).toMatchObject(descricao);
    expect(await consultor.descrever(...pergunta, 'ferir')).toMatchObject(descricao);
    expect(await consultor.definicao(...pergunta)).toMatchObject({
      arquivo: 'model/Heroi.ts',
      linha: 6,
    });
    expect(await consultor.sugerir(com('', { 'a.csv': '@' }), 'a.csv', 0)).toEqual([]);
  });
});
