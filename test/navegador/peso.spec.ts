import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { MAIOR_PESO, pesar } from '../desempenho/pesar';
import { PASTA_DO_SITE } from './apoio';

test('a página dos cinco jogos, com as fontes, não passa do teto de peso', () => {
  const peso = pesar(join(PASTA_DO_SITE, 'jogar'));
  expect(peso, 'A página não foi construída.').toBeGreaterThan(100_000);
  expect(peso, 'Veja a medida "peso", em docs/desempenho.md.').toBeLessThanOrEqual(MAIOR_PESO);
});
