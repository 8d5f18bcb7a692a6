import { describe, expect, it } from 'vitest';
import '../src/navegador/principal';
import { palco } from '../view/palco';

describe('Antes de começar', () => {
  it('o palco está montado', () => {
    const dica =
      'Falta montarPalco(); em principal.ts. Confira os parênteses e, fora da oficina, se você salvou.';
    expect(palco.montado, dica).toBe(true);
  });
});
