import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';
import { RAIZ } from './ferramentas/sistema/arquivos';
import { opcoesDoNavegador, SEM_COMPILAR_DE_NOVO } from './ferramentas/sistema/navegador';

const { executablePath, args } = opcoesDoNavegador();
// Uma página de teste vive segundos: o último otimizador do V8 gastaria mais do que chega a poupar.
// Só vale o último --js-flags, e por isso este repete o anterior.
const SEM_OTIMIZAR_DEMAIS = `${SEM_COMPILAR_DE_NOVO} --no-turbofan`;
// Ninguém olha a tela: ela é composta com um quarto dos pontos. A página e as fotos não mudam.
const MEIA_TELA = '--force-device-scale-factor=0.5';

// Os testes abrem o site já construído: rode `npm run build` antes de `npx playwright test`.
export default defineConfig({
  testDir: 'test/navegador',
  testMatch: '**/*.spec.ts',
  // As varreduras e os passeios demorados levam @longo no nome, e ficam para o test:completo.
  ...(process.env.WUMBOSS_TESTE === 'normal' && { grepInvert: /@longo/ }),
  ...(process.env.WUMBOSS_TESTE === 'completo' && { grep: /@longo/ }),
  outputDir: resolve(RAIZ, process.env.WUMBOSS_DIST ?? 'dist', '.resultados'),
  reporter: 'list',
  forbidOnly: true,
  workers: 2,
  // Folga para máquinas de laboratório: nenhum teste mede tempo.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: { executablePath, args: [...args, SEM_OTIMIZAR_DEMAIS, MEIA_TELA] },
    // As animações tomariam tempo de todos os testes. Quem trata delas pede `no-preference`.
    reducedMotion: 'reduce',
    locale: 'pt-BR',
    viewport: { width: 1366, height: 768 },
    screenshot: 'only-on-failure',
  },
});
