import { describe, expect, it } from 'vitest';
import { figuras, heroi, nome, textoPerto } from './olhar';

describe('Desafio: uma luz no escuro', () => {
  it('a tocha está na casa à direita do herói', () => {
    const tocha = figuras.find(({ figura }) => figura === 'tocha');
    expect(tocha, 'Não achei a tocha no palco.').toBeDefined();
    expect(tocha?.linha, 'A tocha deve estar na linha do herói.').toBe(heroi?.linha);
    const aoLado = heroi && heroi.coluna + 1;
    expect(tocha?.coluna, 'A tocha deve estar uma coluna à direita do herói.').toBe(aoLado);
  });

  it('logo abaixo da tocha está escrito de quem ela é', () => {
    const legenda = textoPerto(1, 1);
    expect(legenda, 'Não há nada escrito na casa logo abaixo da tocha.').toBeDefined();
    expect(nome, 'O nome deve continuar logo acima do herói.').toBeDefined();
    expect(legenda, 'A legenda da tocha deve trazer o nome do herói.').toContain(nome);
  });
});
