// Quem aprende guarda arquivos que importam os nossos, e cada exportação tem um endereço na API.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ler, RAIZ } from '../../scripts/arquivos';

function exportados(arquivo: string): string[] {
  const codigo = existsSync(join(RAIZ, arquivo)) ? ler(RAIZ, arquivo) : '';
  const achados = codigo.matchAll(/^export (?:\{([^}]*)\}|(?:abstract |async )?\w+\*? (\w+))/gm);
  return [...achados].flatMap(([, lista, nome]) => lista?.match(/\w+/g) ?? [nome]);
}

it('o que uma versão publicada exportava continua no mesmo arquivo', () => {
  const linhas = ler(RAIZ, 'test/projeto/exportacoes.txt').trim().split('\n');
  const sumidos = linhas.flatMap((linha) => {
    const [arquivo, ...nomes] = linha.trim().split(' ');
    const deHoje = exportados(arquivo);
    return nomes.filter((nome) => !deHoje.includes(nome)).map((nome) => `${arquivo}: ${nome}`);
  });
  expect(linhas.length).toBeGreaterThan(400);
  expect(sumidos).toEqual([]);
});
