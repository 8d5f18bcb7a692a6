import { describe, expect, it } from 'vitest';
import '../src/navegador/principal';
import { palco } from '../view/palco';

describe('Antes de começar', () => {
  it('o palco está montado', () => {
    const dica =
      'Falta montarPalco(); em src/navegador/principal.ts. Se já está lá, salve o arquivo.';
    expect(palco.montado, dica).toBe(true);
  });
});
