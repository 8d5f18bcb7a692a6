import { describe, expect, it } from 'vitest';
import { apertar, ha, heroi, palco } from './olhar';

const DE_0_A_10 = [...Array(11).keys()];
const CASAS = DE_0_A_10.flatMap((linha) => DE_0_A_10.map((coluna) => ({ coluna, linha })));

describe('A primeira sala', () => {
  it('o palco tem 11 casas de lado', () => {
    expect(palco.casas, 'Passe o tamanho para montarPalco. Veja o passo 1.').toBe(11);
  });

  it('há parede em toda a volta', () => {
    for (const casa of CASAS.filter(({ coluna, linha }) => coluna % 10 === 0 || linha % 10 === 0)) {
      const dica = `Falta parede na coluna ${casa.coluna}, linha ${casa.linha}. Confira a planta, no passo 3, e o desenho, no passo 6.`;
      expect(ha('parede', casa), dica).toBe(true);
    }
  });

  it('cada casa tem o seu terreno', () => {
    for (const casa of CASAS) {
      const temTerreno = ['chao', 'parede', 'veneno', 'saida'].some((figura) => ha(figura, casa));
      const dica = `Não há terreno na coluna ${casa.coluna}, linha ${casa.linha}. Veja os passos 5 e 6.`;
      expect(temTerreno, dica).toBe(true);
    }
  });

  it('o herói começa no chão, e a sala continua lá quando ele anda', () => {
    const inicio = heroi();
    const onde = `Na planta, a coluna ${inicio.coluna} da linha ${inicio.linha} deve ser "_".`;
    expect(ha('chao', inicio), `Não há chão sob o herói. ${onde} Veja o passo 6.`).toBe(true);
    apertar('direita');
    const dica = 'Chame desenharSala dentro de desenharTudo, depois de limpar. Veja o passo 1.';
    expect(ha('chao', inicio), dica).toBe(true);
  });
});
