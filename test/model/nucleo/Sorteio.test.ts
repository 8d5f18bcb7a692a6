import { describe, expect, it } from 'vitest';
import { Sorteio } from '../../../model/nucleo/Sorteio';

const tirar = (sorteio: Sorteio, quantos = 8) =>
  Array.from({ length: quantos }, () => sorteio.inteiro(0, 99));

describe('Sorteio', () => {
  it('dá sempre os mesmos números para uma semente, pois as turmas as anotam', () => {
    expect(tirar(new Sorteio('turma-a'))).toMatchInlineSnapshot(`
      [
        35,
        83,
        53,
        43,
        71,
        54,
        69,
        94,
      ]
    `);
  });

  it('não liga para o jeito como um acento foi codificado', () => {
    expect(tirar(new Sorteio('caf\u00e9'))).toEqual(tirar(new Sorteio('cafe\u0301')));
  });

  it('espalha bem o primeiro sorteio de sementes quase iguais', () => {
    const faces = Array(6).fill(0);
    for (let i = 0; i < 6000; i++) faces[new Sorteio(`s-${i}`).inteiro(0, 5)]++;
    for (const vezes of faces) expect(Math.abs(vezes - 1000)).toBeLessThan(100);
  });

  it('retoma a sequência de um estado guardado', () => {
    const [a, b] = [new Sorteio('a'), new Sorteio('b')];
    tirar(a);
    b.estado = JSON.parse(JSON.stringify(a.estado));
    expect(tirar(b)).toEqual(tirar(a));
  });

  it('respeita os pesos', () => {
    const sorteio = new Sorteio('pesos');
    const vezes = [0, 0, 0, 0];
    for (let i = 0; i < 4000; i++) vezes[sorteio.escolherComPeso([0, 1, 3], (n) => n)!]++;
    expect(vezes[0]).toBe(0);
    expect(vezes[3] / vezes[1]).toBeCloseTo(3, 0);
    expect(sorteio.escolherComPeso([1, 2], () => 0)).toBeUndefined();
  });

  it('embaralha em todas as ordens, sem mexer na lista original', () => {
    const sorteio = new Sorteio('cartas');
    const lista = Object.freeze([1, 2, 3]);
    const ordens = new Set(Array.from({ length: 100 }, () => sorteio.embaralhar(lista).join('')));
    expect([...ordens].sort()).toEqual(['123', '132', '213', '231', '312', '321']);
  });
});
