import { describe, expect, it } from 'vitest';
import { Espaco } from '../../../model/espaco/Espaco';
import { Mundo } from '../../../model/espaco/Mundo';
import { RUMOS } from '../../../model/espaco/rumos';
import { Vetor } from '../../../model/espaco/Vetor';
import { duelo, ELENCO, VAZIO } from './apoio';

const G = 6.67e-11;

describe('a gravidade', () => {
  it('leva a nave 1 à posição de referência no tique 60', () => {
    const jogo = new Espaco(ELENCO);
    for (let i = 0; i < 60; i++) jogo.avancar();
    const [um, dois] = jogo.resumir().entidades;
    expect(um).toMatchObject({ tipo: 'nave', jogador: 1 });
    expect(um!.x).toBeCloseTo(-11.9358, 4);
    expect(um!.y).toBeCloseTo(2.5502, 4);
    // As duas são puxadas a partir das mesmas posições, e por isso continuam simétricas.
    expect(dois!.x).toBeCloseTo(-um!.x, 12);
    expect(dois!.y).toBeCloseTo(-um!.y, 12);
  });

  it('mantém em órbita circular, por vinte voltas, um corpo com v² = G·M/R', () => {
    const v = Math.sqrt((G * 9e9) / 15);
    const { nave, passar, jogo } = duelo({
      ship1: `A 1 1.6 15 0 0 ${v}`,
      ship2: 'B 0 1 32 24 0 0',
    });
    const raios: number[] = [];
    for (let i = 0; i < (20 * 2 * Math.PI * 15) / v; i++) {
      // A outra nave fica presa no canto, para não cair no caminho.
      nave(2).posicao = new Vetor(32, 24);
      passar(1);
      raios.push(nave().posicao.tamanho);
    }
    expect(jogo.rodada).toBe(1);
    expect(Math.min(...raios)).toBeGreaterThan(15 * 0.99);
    expect(Math.max(...raios)).toBeLessThan(15 * 1.01);
  });

  it('puxa com G·m/d², e não tira o planeta do lugar', () => {
    const { nave, passar, jogo } = duelo({
      ...VAZIO,
      planet: '9e9 4.8 0 0',
      ship1: 'A 1e12 1 -10 0 0 0',
    });
    passar(1);
    expect(nave().velocidade.x).toBeCloseTo((G * 9e9) / 100, 12);
    expect(jogo.planeta.posicao).toEqual(Vetor.ZERO);
  });

  it('vale entre as naves, pelo caminho mais curto', () => {
    const { nave, passar } = duelo({
      ...VAZIO,
      ship1: 'A 0 1 -27 0 0 0',
      ship2: 'B 1e9 1 27 0 0 0',
    });
    passar(1);
    expect(nave().velocidade.x).toBeCloseTo((-G * 1e9) / 100, 12);
  });

  it('entorta os tiros, que também atraem', () => {
    const caindo = duelo();
    caindo.mandar('atirar');
    caindo.passar(10);
    expect(caindo.tiros()[0]!.velocidade.y).toBeGreaterThan(0.005);

    const pesado = duelo({ ...VAZIO, bullet: '1e9 0.3 2' });
    pesado.mandar('atirar');
    pesado.passar(2);
    expect(pesado.nave().velocidade.x).toBeCloseTo((G * 1e9) / 3.3 ** 2, 12);
  });

  it('não produz NaN quando dois corpos estão no mesmo ponto', () => {
    const { nave, passar } = duelo({ ship1: 'A 1 1 0 0 0 0' });
    passar(1);
    expect(nave().posicao.tamanho).toBeLessThan(1);
  });
});

describe('o mundo', () => {
  it('só faz uma distância dar a volta quando ela passa da metade', () => {
    const caminho = (x: number, y: number) =>
      new Mundo(64, 48).caminho(new Vetor(-16, -12), new Vetor(x, y));
    expect(caminho(16, 12)).toEqual(new Vetor(32, 24));
    expect(caminho(17, 13)).toEqual(new Vetor(-31, -23));
  });

  it.each([
    ['31.75 0 0.5 0', -31.75, 0],
    ['-31.75 0 -0.5 0', 31.75, 0],
    ['9 23.75 0 0.5', 9, -23.75],
    ['9 -23.75 0 -0.5', 9, 23.75],
  ])('devolve pelo outro lado quem sai de %s', (inicio, x, y) => {
    const { nave, passar } = duelo({ ...VAZIO, ship1: `A 0 1 ${inicio}` });
    passar(1);
    expect(nave().posicao).toEqual(new Vetor(x, y));
  });

  it('limita a velocidade a 0,5 antes de mover, sem mudar a direção', () => {
    const { nave, passar } = duelo({ ...VAZIO, ship1: 'A 0 1 0 0 3 4' });
    passar(1);
    expect(nave().posicao.x).toBeCloseTo(0.3, 12);
    expect(nave().posicao.y).toBeCloseTo(0.4, 12);
  });
});

describe('a nave', () => {
  it('tem doze rumos, de 30 em 30 graus, e começa no leste', () => {
    expect(RUMOS).toHaveLength(12);
    RUMOS.forEach(({ x, y }, i) => {
      expect(x).toBeCloseTo(Math.cos((i * Math.PI) / 6), 12);
      expect(y).toBeCloseTo(Math.sin((i * Math.PI) / 6), 12);
    });
    expect(duelo().jogo.naves.map(({ frente }) => frente)).toEqual([RUMOS[0], RUMOS[0]]);
  });

  it('gira um rumo a cada 6 tiques, e só a de quem mandou', () => {
    const { nave, mandar, passar } = duelo(VAZIO);
    mandar('girar esquerda', 2);
    expect(nave(2).rumo).toBe(0);
    const rumos = Array.from({ length: 13 }, () => (passar(1), nave(2).rumo));
    expect(rumos).toEqual([11, 11, 11, 11, 11, 11, 10, 10, 10, 10, 10, 10, 9]);
    expect(nave(1).rumo).toBe(0);
  });

  it('não perde um toque mais curto que um tique, nem gira mais rápido com muitos', () => {
    const { nave, mandar, passar } = duelo(VAZIO);
    for (let i = 0; i < 12; i++) {
      for (const comando of ['girar direita', 'acelerar', 'parar']) mandar(comando);
      passar(1);
    }
    expect(nave().rumo).toBe(2);
    expect(nave().velocidade.tamanho).toBeGreaterThan(0.05);
  });

  it('continua girando quando o dedo passa de uma tecla para a outra', () => {
    const { nave, mandar, passar } = duelo(VAZIO);
    for (const comando of ['girar esquerda', 'girar direita', 'parar esquerda']) mandar(comando);
    passar(18);
    expect(nave().rumo).toBe(3);
    mandar('parar direita');
    passar(18);
    expect(nave().rumo).toBe(3);
  });

  it('ganha 0,005 por tique de motor, já no rumo novo, e não perde nada ao desligá-lo', () => {
    const { nave, mandar, passar } = duelo(VAZIO);
    for (const comando of ['girar direita', 'parar giro', 'acelerar']) mandar(comando);
    passar(10);
    mandar('parar motor');
    passar(10);
    expect(nave().velocidade.tamanho).toBeCloseTo(0.05, 12);
    expect(nave().velocidade.y).toBeCloseTo(0.025, 12);
  });
});

describe('o tiro', () => {
  it('nasce 2,8 adiante, a 0,5 por tique, seja qual for a velocidade da nave', () => {
    const { tiros, mandar, passar } = duelo({ ...VAZIO, ship1: 'A 0 1.6 0 0 0 0.2' });
    mandar('atirar');
    passar(1);
    expect(tiros()).toMatchObject([{ posicao: { x: 3.3, y: 0 }, velocidade: { x: 0.5, y: 0 } }]);
  });

  it('sai um por comando', () => {
    const { tiros, mandar, passar } = duelo(VAZIO);
    for (const esperados of [1, 2, 3]) {
      mandar('atirar');
      passar(10);
      expect(tiros()).toHaveLength(esperados);
    }
  });

  it.each([
    ['60', 120],
    ['30', 60],
  ])('dura 2 segundos a %s tiques por segundo', (framerate, tiques) => {
    const { jogo, tiros, mandar, passar } = duelo({ ...VAZIO, map: '200 48', framerate });
    expect(jogo.duracaoDoTique * tiques).toBeCloseTo(2000);
    mandar('atirar');
    passar(tiques);
    expect(tiros()).toHaveLength(1);
    passar(1);
    expect(tiros()).toHaveLength(0);
  });

  it('se desfaz no planeta, que continua lá', () => {
    const { jogo, mandar, passar } = duelo({ ...VAZIO, planet: '0 4.8 0 -8' });
    mandar('atirar');
    passar(30);
    expect(jogo.corpos.map(({ tipo }) => tipo)).toEqual(['nave', 'nave', 'planeta']);
  });
});
