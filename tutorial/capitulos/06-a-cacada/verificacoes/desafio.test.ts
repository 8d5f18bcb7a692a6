import { describe, expect, it } from 'vitest';
import { montarJogo } from './montar';
import { apertar } from './olhar';

async function colunasDepoisDoGrito(fileira: string): Promise<number[]> {
  const jogo = await montarJogo(fileira);
  expect(jogo.gritar, 'Falta o método gritar em Submundo.').toBeDefined();
  jogo.gritar();
  expect(jogo.turno, 'Gritar não passa o turno. Gritei e olhei o contador.').toBe(0);
  return jogo.sala.inimigos.map(({ posicao }) => posicao.x);
}

describe('Desafio: o grito', () => {
  it('com o grito, cada goblin recua uma casa', async () => {
    const [daEsquerda, daDireita] = await colunasDepoisDoGrito('__g@_g__');
    expect(daEsquerda, 'Olhei a coluna de um goblin que estava à esquerda do herói.').toBe(1);
    const dica =
      'O primeiro goblin recuou, e o segundo devia ir da coluna 5 para a 6. Há um return encerrando o grito cedo demais?';
    expect(daDireita, dica).toBe(6);
  });

  it('quem está encurralado fica onde está', async () => {
    const [encurralado] = await colunasDepoisDoGrito('@_gP');
    expect(encurralado, 'Olhei a coluna de um goblin com uma parede atrás.').toBe(2);
  });

  it('a tecla G está combinada', () => {
    expect(apertar('g'), "Não há nada combinado para a tecla 'g'.").toBe(true);
  });
});
