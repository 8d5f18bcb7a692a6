import { join } from 'node:path';
import { gravar } from '../../scripts/arquivos';
import { naBancada } from '../../tutorial/montagem/bancada';
import { mudar, type Capitulo, type Projeto } from '../../tutorial/montagem/Capitulo';
import { escreverBlocos } from '../../tutorial/montagem/escreverBlocos';
import { lerCapitulos, lerJogo } from '../../tutorial/montagem/lerCapitulos';

export const UM = 'tutorial/capitulos/01-vida';
export const DOIS = 'tutorial/capitulos/02-golpe';

export type Trocas = Record<string, string | undefined>;

export const verificacao = (arquivo: string, frase: string, comparacao: string) =>
  `import { expect, it } from 'vitest';\nimport * as m from '../model/${arquivo}';\n` +
  `it('${frase}', () => ${comparacao});\n`;

const vagas = (...nomes: string[]) => nomes.map((n) => `<!-- ${n} -->\n<!-- fim -->\n`).join('\n');

export const GOLPE = `import { vida } from './vida';\n\nexport const golpe = (dano: number) => vida - dano;\n`;

/** Um tutorial de dois capítulos, com arquivo fornecido, apagado e real, que termina no seu jogo. */
export const MINIATURA: Trocas = {
  'model/vida.ts': 'export const vida: number = 10;\n',
  'model/golpe.ts': GOLPE,
  'data/sala.txt': '###\n',

  [`${UM}/capitulo.json`]: JSON.stringify({
    resumo: '',
    fornecidos: { reais: ['data/'] },
    passos: [{ nome: '1-rascunho' }, { nome: '2-vida', reais: ['model/vida.ts'] }],
    enganos: [{ nome: 'texto', arquivo: 'model/vida.ts', certo: '10', errado: "'10'" }],
  }),
  [`${UM}/README.md`]: `# Vida\n\n${vagas('baixar', 'passo 1-rascunho', 'passo 2-vida', 'engano texto', 'solucao')}`,
  [`${UM}/fornecidos/model/vida.ts`]: 'export const vida: number = 0;\n',
  [`${UM}/passos/1-rascunho/model/rascunho.ts`]: `export { vida } from './vida';\n`,
  [`${UM}/solucao/model/vida.ts`]: 'export const vida: number = 20;\n',
  [`${UM}/verificacoes/capitulo.test.ts`]: verificacao(
    'vida',
    'vive',
    'expect(m.vida).not.toBe(0)',
  ),
  [`${UM}/verificacoes/desafio.test.ts`]: verificacao('vida', 'dobra', 'expect(m.vida).toBe(20)'),

  [`${DOIS}/capitulo.json`]: JSON.stringify({
    resumo: '',
    terminaNoJogo: true,
    passos: [{ nome: '1-golpe', reais: ['model/golpe.ts'], apagar: ['model/rascunho.ts'] }],
  }),
  [`${DOIS}/README.md`]: `# Golpe\n\n${vagas('baixar', 'passo 1-golpe', 'solucao')}`,
  [`${DOIS}/solucao/model/golpe.ts`]: GOLPE.replace('vida - dano', 'Math.max(0, vida - dano)'),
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
