import { describe, expect, it } from 'vitest';
import { Vetor } from '../model/espaco/Vetor';
import { arredondar, calmaria, duelo, passar } from './apoio';

describe('Gatos no Espaço', () => {
  it('uma nave em movimento segue em frente sozinha', () => {
    const { jogo, nave } = calmaria();
    nave.velocidade = new Vetor(0.1, -0.2);
    passar(jogo, 10);
    expect(arredondar(nave.posicao), 'Some a velocidade à posição. Veja o passo 1.').toEqual([
      -15, -10,
    ]);
  });

  it('quem sai por uma borda entra pela outra', () => {
    const { jogo, nave } = calmaria();
    nave.posicao = new Vetor(31.9, -23.9);
    nave.velocidade = new Vetor(0.2, -0.2);
    passar(jogo, 1);
    expect(
      arredondar(nave.posicao),
      'Confira as duas bordas de darAVolta. Veja o passo 2.',
    ).toEqual([-31.9, 23.9]);
  });

  it('a nave gira um rumo a cada seis tiques, e do 0 passa ao 11', () => {
    const { jogo, nave } = calmaria();
    passar(jogo, 12, 'girar', 'esquerda');
    expect(nave.rumo, 'Dois giros para a esquerda levam do 0 ao 10. Veja o passo 3.').toBe(10);
  });

  it('o motor empurra para onde o bico aponta', () => {
    const { jogo, nave } = calmaria();
    nave.rumo = 9;
    passar(jogo, 10, 'acelerar');
    expect(
      arredondar(nave.velocidade),
      'O empurrão é a frente vezes o EMPUXO. Veja o passo 4.',
    ).toEqual([0, -0.05]);
  });

  it('o limite de velocidade encurta a seta sem entortá-la', () => {
    const { jogo, nave } = calmaria();
    nave.velocidade = new Vetor(3, -4);
    passar(jogo, 1);
    expect(arredondar(nave.velocidade), 'Confira tamanho e limitado. Veja o passo 5.').toEqual([
      0.3, -0.4,
    ]);
  });

  it('um tiro nasce adiante do bico, e some depois de dois segundos', () => {
    const { jogo, nave } = calmaria();
    const tiros = (): number[][] =>
      jogo.corpos.filter(({ tipo }) => tipo === 'tiro').map(({ posicao }) => arredondar(posicao));
    passar(jogo, 1, 'atirar');
    expect(tiros(), 'Ele nasce a 2,8 da nave, e já anda 0,5. Veja o passo 6.').toEqual([
      [-12.7, -8],
    ]);
    nave.posicao = new Vetor(-16, 16);
    passar(jogo, 120);
    expect(tiros(), 'Chame envelhecer em passarTique. Veja o passo 6.').toHaveLength(0);
  });

  it('quem bate no planeta perde a rodada, e o planeta fica', () => {
    const { jogo, nave } = calmaria();
    nave.posicao = new Vetor(-6, 0);
    passar(jogo, 1);
    expect(jogo.resumir().placar, 'A nave devia ter explodido. Veja o passo 7.').toEqual([0, 1]);
    expect(jogo.corpos, 'Um corpo fixo não explode. Veja o passo 7.').toContain(jogo.planeta);
  });

  it('duas naves que batem através da borda empatam', () => {
    const { jogo } = calmaria();
    for (const nave of jogo.naves)
      nave.posicao = new Vetor(nave.jogador.numero === 1 ? -31 : 31, 0);
    passar(jogo, 1);
    expect(jogo.navesInteiras, 'O caminho também dá a volta. Veja o passo 7.').toHaveLength(0);
  });

  it('depois de 60 tiques, a gravidade levou a nave aonde leva no jogo original', () => {
    const { jogo, nave } = duelo();
    passar(jogo, 60);
    expect(
      arredondar(nave.posicao),
      'Confira puxao, e se atrair vem antes de mover. Veja o passo 8.',
    ).toEqual([-11.936, 2.55]);
  });
});
