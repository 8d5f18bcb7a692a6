import { describe, expect, it } from 'vitest';
import type { Arma } from '../model/wumboss/Arma';
import type { Inimigo } from '../model/wumboss/Inimigo';
import { corredor, item } from './arena';

function encontro(casas: string, arma?: string): ReturnType<typeof corredor> & { ele: Inimigo } {
  const arena = corredor(casas);
  const [ele] = arena.jogo.sala.inimigos;
  expect(ele, 'A letra "q" ainda não vira um inimigo em montarSala.ts.').toBeDefined();
  if (ele && arma) Object.assign(ele, { arma: item(arma, 7) });
  return { ...arena, ele: ele as Inimigo };
}

describe('Desafio: o saqueador', () => {
  it('o ataque dele é o da arma que tem', () => {
    const dica = 'Ele começa com uma espada, e o ataque é o dela.';
    expect(encontro('_q').ele.ataque, dica).toBe((item('e', 2) as Arma).ataque);
    const troca = 'Pus um arco no campo arma, e o ataque não acompanhou. Use um getter.';
    expect(encontro('_q', 'a').ele.ataque, troca).toBe((item('a', 7) as Arma).ataque);
  });

  it('ele ataca de onde a arma alcança, se a vista estiver livre', () => {
    const fere = (casas: string, arma: string): boolean => {
      const { heroi, teclar } = encontro(casas, arma);
      teclar('.');
      return heroi.vida < heroi.vidaMaxima;
    };
    expect(fere('_q', 'e'), 'Com a espada, ele deve atacar a um passo.').toBe(true);
    expect(fere('__q', 'e'), 'A espada não alcança a dois passos.').toBe(false);
    expect(fere('__q', 'a'), 'Com o arco, ele deve atacar a dois passos.').toBe(true);
    expect(fere('_Pq', 'a'), 'Ele não deve atirar através da parede.').toBe(false);
  });

  it('ao morrer, ele deixa cair a arma', () => {
    const { jogo, heroi, ele } = encontro('_q', 'a');
    heroi.guardar(item('e', 2));
    for (let golpe = 0; golpe < 50 && ele.viva; golpe++) heroi.golpear(ele, jogo);
    const noChao = jogo.sala.itens.map(({ tipo }) => tipo);
    expect(noChao, 'Ele tinha um arco, que deveria estar no chão.').toContain('arco');
  });
});
