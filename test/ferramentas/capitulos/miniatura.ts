import { join } from 'node:path';
import { gravar } from '../../../ferramentas/sistema/arquivos';
import { naBancada } from '../../../ferramentas/capitulos/bancada';
import { mudar, type Projeto } from '../../../ferramentas/bancada/projeto/Projeto';
import type { Capitulo } from '../../../ferramentas/capitulos/Capitulo';
import { escreverBlocos } from '../../../ferramentas/capitulos/escreverBlocos';
import { lerCapitulos, lerJogo } from '../../../ferramentas/capitulos/lerCapitulos';

export const UM = 'tutorial/capitulos/01-vida';
export const DOIS = 'tutorial/capitulos/02-golpe';

export type Trocas = Record<string, string | undefined>;

export const verificacao = (arquivo: string, frase: string, comparacao: string) =>
  `import { expect, it } from 'vitest';\nimport * as m from '../model/${arquivo}';\n` +
  `it('${frase}', () => ${comparacao});\n`;

/** Uma vaga do texto, com um bloco para cada arquivo: o conteúdo inteiro ou, sem ele, a ordem de apagar. */
export const vaga = (nome: string, arquivos: Trocas = {}) => {
  const papel = nome === 'solucao' ? nome : 'arquivo';
  const blocos = Object.entries(arquivos).map(([arquivo, texto]) =>
    texto === undefined ? `text apagar=${arquivo}\n` : `ts ${papel}=${arquivo}\n${texto}`,
  );
  return `<!-- ${nome} -->\n${blocos.map((um) => `\`\`\`${um}\`\`\`\n`).join('')}<!-- fim -->\n\n`;
};

export const GOLPE = `import { vida } from './vida';\n\nexport const golpe = (dano: number) => vida - dano;\n`;

const VIDA = 'export const vida: number = 10;\n';

/** O texto do primeiro capítulo, com outros arquivos nas vagas pedidas. */
export const textoDoUm = ({ rascunho = {}, vida = {}, solucao = {} } = {}) => ({
  [`${UM}/README.md`]: [
    '# Vida\n\n',
    vaga('baixar'),
    vaga('passo 1-rascunho', {
      'model/rascunho.ts': `export { vida } from './vida';\n`,
      ...rascunho,
    }),
    vaga('passo 2-vida', { 'model/vida.ts': VIDA, ...vida }),
    vaga('engano texto'),
    vaga('solucao', { 'model/vida.ts': VIDA.replace('10', '20'), ...solucao }),
  ].join(''),
});

/** O texto do segundo. */
export const textoDoDois = ({ golpe = {}, solucao = {} } = {}) => ({
  [`${DOIS}/README.md`]: [
    '# Golpe\n\n',
    vaga('baixar'),
    vaga('passo 1-golpe', { 'model/rascunho.ts': undefined, 'model/golpe.ts': GOLPE, ...golpe }),
    vaga('solucao', {
      'model/golpe.ts': GOLPE.replace('vida - dano', 'Math.max(0, vida - dano)'),
      ...solucao,
    }),
  ].join(''),
});

/** Um tutorial de dois capítulos, com arquivo fornecido, apagado e real, que termina no seu jogo. */
export const MINIATURA: Trocas = {
  'model/vida.ts': VIDA,
  'model/golpe.ts': GOLPE,
  'data/sala.txt': '###\n',

  [`${UM}/capitulo.json`]: JSON.stringify({
    resumo: '',
    fornecidos: { reais: ['data/'] },
    enganos: [{ nome: 'texto', arquivo: 'model/vida.ts', certo: '10', errado: "'10'" }],
  }),
  ...textoDoUm(),
  [`${UM}/fornecidos/model/vida.ts`]: 'export const vida: number = 0;\n',
  [`${UM}/verificacoes/capitulo.test.ts`]: verificacao(
    'vida',
    'vive',
    'expect(m.vida).not.toBe(0)',
  ),
  [`${UM}/verificacoes/desafio.test.ts`]: verificacao('vida', 'dobra', 'expect(m.vida).toBe(20)'),

  [`${DOIS}/capitulo.json`]: JSON.stringify({ resumo: '', terminaNoJogo: true }),
  ...textoDoDois(),
  [`${DOIS}/verificacoes/capitulo.test.ts`]: verificacao(
    'golpe',
    'fere',
    'expect(m.golpe(3)).toBe(7)',
  ),
  [`${DOIS}/verificacoes/desafio.test.ts`]: verificacao(
    'golpe',
    'para',
    'expect(m.golpe(99)).toBe(0)',
  ),
};

/** Monta a miniatura com as trocas de `antes`, escreve os blocos e só então faz as de `depois`. */
export function miniatura(
  antes: Trocas = {},
  depois: Trocas = {},
): Promise<{ capitulos: Capitulo[]; jogo: Projeto }> {
  const arquivos = mudar(new Map(), new Map(Object.entries({ ...MINIATURA, ...antes })));
  return naBancada(arquivos, (raiz) => {
    for (const capitulo of lerCapitulos(raiz)) {
      gravar(join(capitulo.pasta, 'README.md'), escreverBlocos(capitulo).texto);
    }
    for (const [arquivo, texto] of Object.entries(depois)) gravar(join(raiz, arquivo), texto!);
    return { capitulos: lerCapitulos(raiz), jogo: lerJogo(raiz) };
  });
}
