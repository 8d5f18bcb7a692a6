import { describe, expect, it } from 'vitest';
import pagina from '../src/navegador/index.html?raw';

describe('Desafio: ponha a sua placa na porta', () => {
  it('o jogo tem um nome novo', () => {
    const titulo = /<title>([^<]*)<\/title>/.exec(pagina)?.[1]?.trim();
    expect(Boolean(titulo), 'O nome sumiu. Ele fica entre <title> e </title>.').toBe(true);
    const mudou = titulo !== 'O Submundo de Wumboss';
    expect(mudou, 'O jogo ainda tem o nome antigo. Procure-o em src/navegador.').toBe(true);
  });
});
