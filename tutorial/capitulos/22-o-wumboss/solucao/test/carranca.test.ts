import { describe, expect, it } from 'vitest';
import { corredor } from './corredor';

describe('a carranca', () => {
  it('só morde quem bate nela', () => {
    expect(corredor('@&', 'esperar').heroi.vida).toBe(10);
    expect(corredor('@&', 'atacar leste').heroi.vida).toBe(8);
  });

  it('segura a grade até cair', () => {
    expect(corredor('>@&', 'mover oeste').situacao).toBe('jogando');
    expect(corredor('>@&', 'atacar leste', 'atacar leste', 'mover oeste').situacao).toBe('vitoria');
  });
});
