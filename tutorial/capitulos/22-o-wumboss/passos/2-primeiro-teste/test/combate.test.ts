import { describe, expect, it } from 'vitest';
import { corredor } from './corredor';

describe('o combate', () => {
  it('a faquinha derruba um goblin com um golpe', () => {
    const jogo = corredor('@g>', 'atacar leste');
    expect(jogo.sala.inimigos).toHaveLength(0);
  });
});
