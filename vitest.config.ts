import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // O padrão deixaria parado um dos dois núcleos de uma máquina modesta.
    maxWorkers: '100%',
    // Folga para máquinas de laboratório: nenhum teste mede tempo.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
