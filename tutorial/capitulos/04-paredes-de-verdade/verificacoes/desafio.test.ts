import { describe, expect, it } from 'vitest';
import { ha, passear } from './olhar';

const tentativas = passear();
const noVeneno = tentativas.filter(({ casa }) => ha('veneno', casa));
const naParede = tentativas.find(({ casa }) => ha('parede', casa));
const SEM_VENENO = 'Não achei veneno ao alcance do herói. Ponha um V maiúsculo na planta.';

describe('Desafio: aí eu não piso', () => {
  it('o herói não entra no veneno', () => {
    expect(noVeneno[0], SEM_VENENO).toBeDefined();
    expect(
      noVeneno.some(({ entrou }) => entrou),
      'O herói pisou no veneno.',
    ).toBe(false);
  });

  it('o veneno tem um aviso só dele', () => {
    expect(noVeneno[0], SEM_VENENO).toBeDefined();
    const aviso = noVeneno[0]?.aviso || undefined;
    expect(aviso, 'Tentei pisar no veneno, e não apareceu aviso.').toBeDefined();
    expect(aviso === naParede?.aviso, 'O aviso do veneno é igual ao da parede.').toBe(false);
  });
});
