import { describe, expect, it } from 'vitest';
import { figuras, heroi, nome, textos } from './olhar';

describe('Caí no buraco!', () => {
  it('o herói está no palco', () => {
    const dica = 'Não achei o herói. A coluna e a linha dele vão de 0 a 8. Veja o passo 1.';
    expect(heroi, dica).toBeDefined();
  });

  it('o nome aparece logo acima do herói', () => {
    const dica = 'Não há nada escrito na casa logo acima do herói. Veja os passos 2 e 3.';
    expect(nome, dica).toBeDefined();
  });

  it('o herói caiu: está na coluna do poço, mais para baixo', () => {
    const poco = figuras.find(({ figura }) => figura === 'poco');
    expect(poco, 'Não achei o poço no palco. Veja o passo 4.').toBeDefined();
    expect(heroi?.coluna, 'O herói deve estar na coluna do poço.').toBe(poco?.coluna);
    const caiu = heroi && poco && heroi.linha > poco.linha;
    const dica = 'O herói não está abaixo do poço. A linha deve aumentar entre os dois desenhos.';
    expect(caiu, dica).toBe(true);
  });

  it('uma frase conta a história, com o nome do herói', () => {
    const frase = textos.find(({ texto }) => nome && texto.includes(nome) && texto.trim() !== nome);
    expect(frase, 'Não achei uma frase com o nome do herói. Veja o passo 5.').toBeDefined();
  });
});
