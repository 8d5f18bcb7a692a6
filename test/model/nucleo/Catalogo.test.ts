import { describe, expect, it } from 'vitest';
import { Catalogo } from '../../../model/nucleo/Catalogo';
import { Entidade } from '../../../model/nucleo/Entidade';
import { ErroDeCatalogo } from '../../../model/nucleo/erros/ErroDeCatalogo';
import { descobrirEntidades } from '../../../src/descobrirEntidades';

const classe = (id: string, resto = {}) =>
  class extends Entidade {
    static readonly ficha = { id, nome: id.toUpperCase(), emoji: '🐞', ...resto };
  };

describe('Catalogo', () => {
  it('ordena por id e acha por id ou por símbolo', () => {
    const [Zebra, Anta] = [classe('zebra', { simbolo: 'z' }), classe('anta')];
    const catalogo = new Catalogo([Zebra, Anta]);
    expect(catalogo.classes).toEqual([Anta, Zebra]);
    expect([catalogo.porId('anta'), catalogo.porSimbolo('z')]).toEqual([Anta, Zebra]);
    expect(catalogo.porId('constructor')).toBeUndefined();
  });

  it('aponta as duas fichas que repetem um símbolo ou um id', () => {
    expect(
      () => new Catalogo([classe('a', { simbolo: 'x' }), classe('b', { simbolo: 'x' })]),
    ).toThrow('A e B têm o mesmo símbolo, "x".');
    expect(() => new Catalogo([classe('a'), classe('a', { nome: 'Outra' })])).toThrow(
      'A e Outra têm o mesmo id',
    );
  });

  it.each([
    ['id', 'Dragão'],
    ['nome', ''],
    ['emoji', ''],
    ['frequencia', -1],
    ['simbolo', 'ab'],
    ['simbolo', '?'],
    ['simbolo', ','],
  ])('aponta o campo %s quando ele vale %j', (campo, valor) => {
    const criar = () => new Catalogo([classe('a', { [campo]: valor })]);
    expect(criar).toThrow(ErroDeCatalogo);
    expect(criar).toThrow(`o campo "${campo}"`);
  });
});

describe('descobrirEntidades', () => {
  it('pega as classes com ficha e ignora o resto', () => {
    const Anta = classe('anta');
    expect(descobrirEntidades({ 'Anta.ts': { Anta, PESO: 3, f() {} } }).classes).toEqual([Anta]);
  });

  it('aponta o arquivo que esqueceu a ficha', () => {
    class Filhote extends classe('anta') {}
    expect(() => descobrirEntidades({ '../../model/Filhote.ts': { Filhote } })).toThrow(
      /^model\/Filhote.ts não exporta nenhuma entidade/,
    );
  });
});
