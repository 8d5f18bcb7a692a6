import { describe, expect, it } from 'vitest';
import { FrutaComum } from '../model/cobrinha/entidades/FrutaComum';
import { colunas, depoisDeComer, jogar, montar, servir } from './terreiro';

const QUADRADO = ['sul', 1, 'oeste', 1, 'norte', 1];

describe('Cobrinha', () => {
  it('a cobra dá um passo por tique, até o muro', () => {
    const jogo = jogar(montar(), 3);
    expect(jogo.cobra.cabeca, 'Confira andar e aoTique, no passo 1.').toEqual({ x: 5, y: 2 });
    expect(jogar(jogo, 20).situacao, 'Bater no muro é a derrota. Veja o passo 1.').toBe('derrota');
  });

  it('a cauda acompanha a cabeça', () => {
    const dica = 'Entra uma casa na frente, e sai uma atrás. Veja os passos 1 e 2.';
    expect(colunas(jogar(montar(), 3)), dica).toEqual([5, 4, 3]);
  });

  it('as setas viram a cobra', () => {
    const { cobra } = jogar(montar(), 'sul', 2);
    expect(cobra.cabeca, 'Confira virar, no passo 3.').toEqual({ x: 2, y: 4 });
  });

  it('a fruta só nasce em uma casa livre', () => {
    const pedras = [0, 1, 2, 3].flatMap((x) => [0, 1].map((y) => ({ x, y })));
    const { fruta } = montar({ largura: 4, altura: 3, pedras });
    const dica = 'Entre as pedras e a cobra, só sobrava uma casa. Veja o passo 4.';
    expect(fruta?.posicao, dica).toEqual({ x: 3, y: 2 });
  });

  it('comer dá pontos, e outra fruta nasce', () => {
    const maca = new FrutaComum();
    const jogo = servir(montar(), maca);
    expect(jogo.pontos, 'Some os pontos da fruta. Veja o passo 5.').toBe(maca.pontos);
    expect(jogo.fruta === maca, 'Plante outra fruta. Veja o passo 5.').toBe(false);
  });

  it('cada fruta dá um segmento', () => {
    expect(colunas(jogar(depoisDeComer(2), 3)), 'Veja o passo 6.').toEqual([7, 6, 5, 4, 3]);
  });

  it('a pedra e o próprio corpo derrubam a cobra', () => {
    const comPedra = montar({ pedras: [{ x: 4, y: 2 }] });
    expect(jogar(comPedra, 2).batida, 'Veja o passo 7.').toBe('pedra');
    expect(jogar(depoisDeComer(2), ...QUADRADO).batida, 'Veja o passo 7.').toBe('corpo');
  });

  it('a casa de que a cauda está saindo é livre', () => {
    const jogo = jogar(depoisDeComer(1), ...QUADRADO);
    const dica = 'Com tamanho 4, ela devia fechar o quadrado. Veja o passo 8.';
    expect(jogo.cobra.cabeca, dica).toEqual({ x: 2, y: 2 });
    expect(jogo.cobra.casas, 'Veja o passo 6.').toHaveLength(4);
  });

  it('a meia-volta é ignorada', () => {
    const jogo = jogar(montar(), 'oeste', 1);
    expect(jogo.cobra.cabeca, 'Ela devia seguir em frente. Veja o passo 9.').toEqual({
      x: 3,
      y: 2,
    });
  });

  it('duas teclas no mesmo tique são duas curvas, uma em cada passo', () => {
    const jogo = jogar(montar(), 'norte', 'oeste', 2);
    expect(jogo.cobra.cabeca, 'Guarde as curvas na fila. Veja o passo 10.').toEqual({ x: 1, y: 1 });
  });

  it('a fruta dourada vale mais que a maçã, e também é sorteada', async () => {
    const modulo = await import('../model/cobrinha/entidades/FrutaDourada').catch(() => undefined);
    const Dourada = modulo?.FrutaDourada;
    expect(Dourada, 'Crie FrutaDourada.ts, e exporte a classe. Veja o passo 11.').toBeDefined();
    const jogo = Dourada && servir(montar(), new Dourada());
    expect(jogo?.pontos, 'Ela vale mais de 1 ponto.').toBeGreaterThan(1);
    expect(Dourada?.ficha.frequencia ?? 0, 'Sem frequencia, ela nunca nasce.').toBeGreaterThan(0);
  });

  it('sem muro, quem sai por um lado entra pelo outro', () => {
    const depoisDe = (...jogadas: (string | number)[]): unknown =>
      jogar(montar({}, true), ...jogadas).cobra.cabeca;
    expect(depoisDe(18), 'Veja o passo 12.').toEqual({ x: 0, y: 2 });
    const dica = 'Some o tamanho do tabuleiro antes de tirar o resto. Veja o passo 12.';
    expect(depoisDe('norte', 3), dica).toEqual({ x: 2, y: 4 });
    expect(depoisDe('norte', 1, 'oeste', 3), dica).toEqual({ x: 19, y: 1 });
  });

  it('encher o tabuleiro é a vitória', () => {
    const jogo = montar({ largura: 4, altura: 1, inicio: { x: 2, y: 0 } });
    expect(jogo.situacao, 'Ainda há uma casa livre.').toBe('jogando');
    jogo.avancar();
    expect(jogo.situacao, 'Veja o passo 13.').toBe('vitoria');
  });
});
