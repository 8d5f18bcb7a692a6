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

export default defineConfig({
  plugins: [importacoesDiretas(), textosDeDados],
  test: {
    include: ['test/**/*.test.ts'],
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
