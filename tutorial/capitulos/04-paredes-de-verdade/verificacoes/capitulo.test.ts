import { describe, expect, it } from 'vitest';
import { ha, passear, type Tentativa } from './olhar';

const tentativas = passear();
const nasParedes = tentativas.filter(({ casa }) => ha('parede', casa));
const noChao = tentativas.filter(({ casa }) => ha('chao', casa));
const onde = ({ casa }: Tentativa): string => `coluna ${casa.coluna}, linha ${casa.linha}`;

describe('Paredes de verdade', () => {
  it('o herói anda pelo chão, e nenhuma parede o deixa passar', () => {
    expect(noChao.length > 0, 'Não há chão em volta do herói. Confira a planta.').toBe(true);
    for (const passo of noChao) {
      const dica = `O herói não entrou no chão da ${onde(passo)}. Confira a ordem de y e x, no passo 2, e a condição, no passo 4.`;
      expect(passo.entrou, dica).toBe(true);
    }
    for (const batida of nasParedes) {
      const dica = `O herói entrou na parede da ${onde(batida)}. Veja os passos 2 e 3.`;
      expect(batida.entrou, dica).toBe(false);
    }
  });

  it('bater na parede mostra um aviso, e andar pelo chão não', () => {
    const aviso = nasParedes[0]?.aviso || undefined;
    expect(aviso, 'Bati em uma parede, e não apareceu aviso. Veja o passo 4.').toBeDefined();
    const dica = 'O aviso da parede também aparece no chão. Ele vai dentro do if. Veja o passo 4.';
    expect(
      noChao.some((passo) => passo.aviso === aviso),
      dica,
    ).toBe(false);
  });
});
