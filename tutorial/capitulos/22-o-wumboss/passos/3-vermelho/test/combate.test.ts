import { describe, expect, it } from 'vitest';
import { corredor } from './corredor';

describe('o combate', () => {
  it('a faquinha derruba um goblin com um golpe', () => {
    const jogo = corredor('@g>', 'atacar leste');
    expect(jogo.sala.inimigos).toHaveLength(0);
  });

  it('o Wumboss revida mesmo no turno em que descansa', () => {
    const jogo = corredor('@_w', 'esperar', 'atacar leste');
    expect(jogo.heroi.vida).toBe(3);
  });

  it('o orc não revida', () => {
    const jogo = corredor('@_o', 'esperar', 'atacar leste');
    expect(jogo.heroi.vida).toBe(10);
  });
});
