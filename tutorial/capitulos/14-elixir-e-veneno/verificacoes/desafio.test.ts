import { describe, expect, it } from 'vitest';
import { corredor } from './arena';

function ferido(dano: number): ReturnType<typeof corredor> {
  const arena = corredor('_F_');
  const { jogo, heroi } = arena;
  const { simbolo } = jogo.sala.celula({ x: 2, y: 1 }).terreno.ficha;
  expect(simbolo, 'A letra "F" ainda não vira um terreno com esse símbolo na ficha.').toBe('F');
  heroi.receberDano(dano, heroi, jogo);
  return arena;
}

describe('Desafio: a fonte', () => {
  it('quem passa pela fonte recupera 1 de vida por turno, três vezes', () => {
    const { heroi, teclar } = ferido(5);
    const antes = heroi.vida;
    teclar('→');
    expect(heroi.vida - antes, 'No turno da chegada, a cura é de 1.').toBe(1);
    teclar('→....');
    expect(heroi.vida - antes, 'A cura continua fora da fonte, até somar 3.').toBe(3);
  });

  it('ficar parado na fonte não renova o efeito', () => {
    const { heroi, teclar } = ferido(5);
    const antes = heroi.vida;
    teclar('→.....');
    expect(heroi.vida - antes, 'Qual gancho do terreno só é chamado na chegada?').toBe(3);
  });

  it('enquanto o efeito dura, a defesa aumenta em 1', () => {
    const { heroi, teclar } = ferido(1);
    const normal = heroi.defesaTotal;
    teclar('→');
    expect(heroi.defesaTotal, 'Um efeito também pode ter um bonus.').toBe(normal + 1);
    teclar('→.');
    expect(heroi.defesaTotal, 'Depois de 3 turnos, a defesa volta ao normal.').toBe(normal);
  });
});
