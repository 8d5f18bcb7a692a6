import { describe, expect, it } from 'vitest';
import type { Criatura } from '../model/wumboss/Criatura';
import { criatura } from './montar';
import { apertar, palco } from './olhar';

function ferirECurar(dano: number, pontos: number): Criatura {
  const ferida = criatura(10, 0, 0);
  expect(ferida.curar, 'Falta o método curar em Criatura.').toBeDefined();
  criatura(1, dano, 0).golpear(ferida);
  ferida.curar(pontos);
  return ferida;
}

describe('Desafio: um respiro', () => {
  it('curar devolve pontos de vida', () => {
    expect(ferirECurar(5, 2).vida, 'De 10 de vida, tirei 5 e curei 2.').toBe(7);
  });

  it('a vida não passa da máxima, e a cura que sobra se perde', () => {
    const curada = ferirECurar(2, 50);
    expect(curada.vida, 'De 10 de vida, tirei 2 e curei 50.').toBe(10);
    criatura(1, 3, 0).golpear(curada);
    expect(curada.vida, 'Depois da cura completa, tirei 3.').toBe(7);
  });

  it('a tecla D gasta um turno', () => {
    const antes = palco.placar;
    expect(apertar('d'), "Não há nada combinado para a tecla 'd'.").toBe(true);
    expect(palco.placar !== antes, 'Descansei, e o turno do placar não mudou.').toBe(true);
  });
});
