import { describe, expect, it } from 'vitest';
import { montarPartida } from '../src/wumboss/montarPartida';
import { corredor, item } from './arena';

function arqueiro(casas: string, flechas: number): ReturnType<typeof corredor> {
  const arena = corredor(casas);
  arena.heroi.guardar(item('a', 7));
  if (flechas > 0) arena.heroi.guardar(Object.assign(item('f', 9), { quantidade: flechas }));
  return arena;
}

describe('Arco e flecha', () => {
  it('o herói começa com uma arma na mão, e o ataque vem dela', () => {
    const { heroi } = montarPartida().jogo;
    expect(heroi.arma, 'O herói começou de mãos vazias. Veja os passos 4 e 5.').toBeDefined();
    expect(heroi.ataque, 'O ataque deve ser o da arma. Veja o passo 5.').toBe(heroi.arma?.ataque);
  });

  it('pegar a espada não troca o herói nem esvazia a mochila', () => {
    const { jogo, teclar } = corredor('_he');
    const antes = jogo.heroi.id;
    teclar('→→');
    expect(jogo.heroi.id, 'A espada ainda troca o herói por outro. Veja o passo 3.').toBe(antes);
    const tipos = jogo.heroi.mochila.map(({ tipo }) => tipo);
    expect(tipos, 'A espada deve ir para a mochila. Veja os passos 2 e 3.').toContain('espada');
  });

  it('as teclas de número trocam de arma, sem gastar o turno', () => {
    const { jogo, heroi, teclar } = corredor('_');
    for (const coisa of [item('h', 2), item('e', 2), item('a', 7)]) heroi.guardar(coisa);
    expect(heroi.arma?.tipo, 'A primeira arma vai para a mão. Veja o passo 5.').toBe('espada');
    teclar('2');
    expect(heroi.arma?.tipo, 'A tecla 2 empunha a segunda arma. Veja o passo 6.').toBe('arco');
    teclar('1');
    expect(heroi.arma?.tipo, 'Só contam os itens com verbo. Veja o passo 6.').toBe('espada');
    expect(jogo.turno, 'Trocar de arma não gasta o turno. Veja o passo 6.').toBe(0);
  });

  it('o arco acerta de longe, mas não através da parede', () => {
    const livre = arqueiro('__g', 1);
    livre.teclar('f');
    const dica = 'A tecla F deve derrubar um goblin a dois passos. Veja os passos 7 e 8.';
    expect(livre.jogo.sala.inimigos, dica).toHaveLength(0);
    for (const casas of ['_Pg', '__________g']) {
      const { jogo, teclar } = arqueiro(casas, 1);
      teclar('f');
      const onde = 'O tiro passou da parede ou do alcance. Veja alcanca, no passo 8.';
      expect(jogo.sala.inimigos, onde).toHaveLength(1);
    }
  });

  it('as flechas se juntam em uma pilha', () => {
    const { heroi } = arqueiro('_', 2);
    heroi.guardar(Object.assign(item('f', 9), { quantidade: 3 }));
    const dica = 'Duas flechas mais três devem dar uma pilha de cinco. Veja o passo 9.';
    expect(heroi.procurar('flecha')?.quantidade, dica).toBe(5);
  });

  it('cada tiro gasta uma flecha, e sem flecha não há tiro', () => {
    for (const tecla of 'f→') {
      const com = arqueiro('_g', 2);
      com.teclar(tecla);
      const sobra = com.heroi.procurar('flecha')?.quantidade;
      expect(sobra, `Atacar com ${tecla} deve gastar uma flecha. Veja o passo 10.`).toBe(1);
      const sem = arqueiro('_g', 0);
      sem.teclar(tecla);
      const dica = `Sem flechas, a tecla ${tecla} não deve atacar. Veja o passo 10.`;
      expect(sem.jogo.sala.inimigos, dica).toHaveLength(1);
    }
  });

  it('um inimigo derrotado deixa cair de 0 a 2 flechas', () => {
    // Em 200 lutas, a chance de um dos três resultados nunca sair é menor que 1 em 10³⁴.
    const vistas = new Set<number>();
    for (let luta = 0; luta < 200; luta++) {
      const { jogo, heroi, teclar } = corredor('_g');
      heroi.guardar(item('e', 2));
      teclar('→');
      vistas.add(jogo.sala.itens[0]?.quantidade ?? 0);
    }
    const dica = 'Devem cair ora 0, ora 1, ora 2 flechas. Veja os passos 11 e 12.';
    expect([...vistas].sort(), dica).toEqual([0, 1, 2]);
  });
});
