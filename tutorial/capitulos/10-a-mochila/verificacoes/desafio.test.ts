import { describe, expect, it } from 'vitest';
import { Heroi } from '../model/wumboss/entidades/herois/Heroi';
import { exigir } from './preparar';

describe('Desafio: o escudo de espinhos', () => {
  it('descreverBonus só fala dos campos que o bônus tem', async () => {
    const { descreverBonus } = await exigir(
      import('../model/wumboss/descreverBonus'),
      'Não consegui carregar model/wumboss/descreverBonus.ts.',
    );
    const dica = 'Os dois campos de Bonus são opcionais: só entra no texto o que existe.';
    expect(descreverBonus({ ataque: 3, defesa: 5 }), dica).toBe('ataque +3, defesa +5');
    expect(descreverBonus({ ataque: 1 }), dica).toBe('ataque +1');
    expect(descreverBonus({ defesa: 4 }), dica).toBe('defesa +4');
    expect(descreverBonus({}), dica).toBe('');
  });

  it('o escudo dá 2 de ataque e 1 de defesa, e a ficha conta isso', async () => {
    const { Escudo } = await exigir(
      import('../model/wumboss/entidades/itens/Escudo'),
      'Não consegui carregar model/wumboss/entidades/itens/Escudo.ts.',
    );
    const heroi = new Heroi();
    heroi.guardar(new Escudo());
    expect(heroi.ataqueTotal, 'O escudo soma 2 ao ataque.').toBe(heroi.ataque + 2);
    expect(heroi.defesaTotal, 'O escudo soma 1 à defesa.').toBe(heroi.defesa + 1);
    const dica = 'A descricao da ficha deve trazer o bônus por extenso.';
    expect(Escudo.ficha.descricao ?? '', dica).toContain('ataque +2, defesa +1');
  });
});
