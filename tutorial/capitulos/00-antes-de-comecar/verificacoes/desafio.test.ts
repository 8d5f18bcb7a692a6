import { describe, expect, it } from 'vitest';
import pagina from '../src/navegador/index.html?raw';

describe('Desafio: ponha a sua placa na porta', () => {
  it('a aba do navegador tem um nome novo', () => {
    const titulo = /<title>([^<]*)<\/title>/.exec(pagina)?.[1]?.trim();
    expect(Boolean(titulo), 'O nome sumiu. Ele fica entre <title> e </title>.').toBe(true);
    const mudou = titulo !== 'O Submundo de Wumboss';
    expect(mudou, 'A aba ainda tem o nome antigo. Você salvou o arquivo?').toBe(true);
  });
});
