import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { importacoesDiretas } from './test/apoio/importacoesDiretas.js';
import { textosDeDados } from './tutorial/projeto/apoio/textosDeDados.js';

/** As provas do tutorial são as mais demoradas. Se ficassem para o fim, rodariam sozinhas. */
class TutorialPrimeiro extends BaseSequencer {
  override async sort(arquivos: TestSpecification[]): Promise<TestSpecification[]> {
    const peso = ({ moduleId }: TestSpecification): number =>
      Number(moduleId.includes('/test/tutorial/'));
    return (await super.sort(arquivos)).sort((a, b) => peso(b) - peso(a));
  }
}

/** Os testes que montam um projeto inteiro no disco, ou percorrem o curso todo mais de uma vez. */
const LONGOS =
  'test/**/{mudarDeCapitulo,tudoOuNada,projetoAvulso,tutorialMudado,nova,estiloDosPassos}.test.ts';

/** O que cada comando roda. Sem nenhum deles, como em `npx vitest run ARQUIVO`, vale tudo. */
const SELECOES: Record<string, { include?: string[]; exclude?: string[] }> = {
  rapido: { include: ['test/{model,controller,view}/**/*.test.ts'], exclude: ['**/robos/**'] },
  normal: { exclude: [LONGOS] },
  completo: { include: [LONGOS, ...testesQueSorteiam()] },
};

function testesQueSorteiam(): string[] {
  const pasta = join(import.meta.dirname, 'test');
  return readdirSync(pasta, { recursive: true, encoding: 'utf8' })
    .filter((nome) => nome.endsWith('.test.ts'))
    .filter((nome) => /\b(amostra|casos)\(/.test(readFileSync(join(pasta, nome), 'utf8')))
    .map((nome) => `test/${nome.replaceAll('\\', '/')}`);
}

export default defineConfig({
  plugins: [importacoesDiretas(), textosDeDados],
  test: {
    include: ['test/**/*.test.ts'],
    ...SELECOES[process.env.WUMBOSS_TESTE ?? ''],
    sequence: { sequencer: TutorialPrimeiro },
    // O padrão deixaria parado um dos dois núcleos de uma máquina modesta.
    maxWorkers: '100%',
    // Nenhum teste troca módulos nem mexe em globais: carregar o jogo uma vez por núcleo é o bastante.
    isolate: false,
    // Folga para máquinas de laboratório: nenhum teste mede tempo.
    testTimeout: 900_000,
    hookTimeout: 180_000,
  },
});
