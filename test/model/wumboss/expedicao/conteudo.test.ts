import { expect, it } from 'vitest';
import type { Ficha } from '../../../../model/nucleo/Ficha';
import { Sorteio } from '../../../../model/nucleo/Sorteio';
import { ErroDeSala } from '../../../../model/wumboss/ErroDeSala';
import { DIFICULDADES } from '../../../../model/wumboss/expedicao/Dificuldade';
import { escavar } from '../../../../model/wumboss/expedicao/escavar';
import { FORMAS_CONSTRUIDAS } from '../../../../model/wumboss/expedicao/formas/construidas';
import { FORMAS_NATURAIS } from '../../../../model/wumboss/expedicao/formas/naturais';
import { concordar } from '../../../../model/wumboss/expedicao/nomes';
import { sortearTracado } from '../../../../model/wumboss/expedicao/tracado';
import { Inimigo } from '../../../../model/wumboss/Inimigo';
import { abrir, catalogoFixo } from '../../../apoio/partidas';

const tiposEm = ({ jogo }) =>
  jogo.caverna.salas
    .flatMap((sala) => [...sala.ocupantes, ...sala.terrenos])
    .map(({ tipo }) => tipo);
const daExpedicao = catalogoFixo()
  .classes.map(({ ficha }) => ficha)
  .filter(({ modo }) => modo === 'expedicao');

it.each([
  ['a Gruta', 'Gelado', 'Gruta Gelada'],
  ['o Salão', 'Gelado', 'Salão Gelado'],
  ['a Cripta', 'Uivante', 'Cripta Uivante'],
  ['a Toca', 'do Arrepio', 'Toca do Arrepio'],
])('%s com %s dá %s', (nome, epiteto, esperado) => {
  expect(concordar(nome, epiteto)).toBe(esperado);
});

it('cada forma dá um desenho diferente das outras', () => {
  const formas = [...new Set([...FORMAS_NATURAIS, ...FORMAS_CONSTRUIDAS])];
  const desenhos = formas.map((forma) =>
    JSON.stringify(escavar(forma, { x: 7, y: 5 }, new Sorteio('a')).vazias),
  );
  expect(new Set(desenhos).size).toBe(10);
});

it('os símbolos deixam livres as letras sem acento, e não diferem só pela caixa', () => {
  const simbolos = daExpedicao.flatMap(({ simbolo }) => simbolo?.toLowerCase() ?? []);
  expect(new Set(simbolos).size).toBe(10);
  expect(simbolos.join('')).toMatch(/^[à-ü]+$/);
});

it('nada da expedição aparece na caverna clássica', () => {
  const tipos = new Set(
    Array.from({ length: 50 }, (_, i) => tiposEm(abrir({ semente: `c${i}` }))).flat(),
  );
  expect(daExpedicao.filter(({ id }) => tipos.has(id))).toEqual([]);
});

it('o inimigo de um estudante entra nas vagas da expedição', () => {
  class Morcego extends Inimigo {
    static readonly ficha: Ficha = {
      id: 'morcego',
      nome: 'Morcego',
      simbolo: 'b',
      emoji: '🦇',
      frequencia: 50,
    };
    readonly vidaMaxima = 1;
    readonly ataque = 1;
    readonly defesa = 0;
  }
  expect(tiposEm(abrir({ modo: 'expedicao' }, Morcego))).toContain('morcego');
});

it.each([3, 30])('uma dificuldade impossível, de %i salas, dá erro em vez de travar', (salas) => {
  expect(() => sortearTracado({ ...DIFICULDADES[0], salas }, new Sorteio('a'))).toThrow(ErroDeSala);
});
