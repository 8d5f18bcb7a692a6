import { describe, expect, it } from 'vitest';
import { apertar, palco } from './olhar';

describe('Desafio: decoração de caverna', () => {
  it('a classe Enfeite guarda uma figura e uma posição', async () => {
    const arquivo = await import('../model/wumboss/Enfeite').catch(() => undefined);
    const dica = 'Não achei a classe Enfeite em model/wumboss/Enfeite.ts. Ela tem export?';
    expect(arquivo?.Enfeite, dica).toBeDefined();
    if (!arquivo) return;
    const enfeite = new arquivo.Enfeite('ossos', { x: 2, y: 3 });
    expect(enfeite.figura, 'O primeiro argumento vai para o atributo figura.').toBe('ossos');
    expect(enfeite.posicao, 'O segundo vai para o atributo posicao.').toEqual({ x: 2, y: 3 });
  });

  it('há pelo menos três enfeites, que continuam lá quando o herói anda', () => {
    apertar('direita');
    const achados = palco.figuras.filter(({ figura }) =>
      ['ossos', 'pedra', 'cogumelo'].includes(figura),
    );
    const dica = `Depois de um passo, contei ${achados.length} entre ossos, pedras e cogumelos.`;
    expect(achados.length >= 3, dica).toBe(true);
  });
});
