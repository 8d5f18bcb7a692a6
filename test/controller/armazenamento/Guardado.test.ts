import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { comVersao } from '../../../controller/armazenamento/escritas';
import { Guardado } from '../../../controller/armazenamento/Guardado';
import { Preferencia } from '../../../controller/armazenamento/Preferencia';

const gaveta = (textos: Record<string, string>) => () => ({
  getItem: (chave: string) => textos[chave] ?? null,
  setItem: (chave: string, texto: string) => (textos[chave] = texto),
});
const bloqueada = () => {
  throw new Error('bloqueada');
};
const guardar = (abrir) => new Guardado(abrir, 'a', comVersao(1, v.object({ n: v.number() })));

describe('um valor guardado', () => {
  it('leva a versão, e o que uma aba grava a outra lê', () => {
    const textos = {};
    const [uma, outra] = [guardar(gaveta(textos)), guardar(gaveta(textos))];
    expect([outra.ler(), outra.problema]).toEqual([undefined, undefined]);
    expect(uma.gravar({ n: 0 })).toBe(true);
    expect([outra.ler(), textos]).toEqual([{ n: 0 }, { a: '{"versao":1,"n":0}' }]);
  });

  it.each(['{', 'null', '{"n":1}', '{"versao":1,"n":"1"}'])('estragado, fica ao lado: %s', (a) => {
    const textos = { a };
    const guardado = guardar(gaveta(textos));
    expect([guardado.ler(), guardado.problema]).toEqual([undefined, 'estragado']);
    guardado.gravar({ n: 2 });
    expect(textos).toEqual({ a: '{"versao":1,"n":2}', 'a:estragado': a });
  });

  it.each([
    ['do-futuro', gaveta({ a: '{"versao":2}' })],
    ['bloqueado', bloqueada],
  ])('%s, só vale na memória', (problema, abrir) => {
    const guardado = guardar(abrir);
    expect(guardado.gravar({ n: 2 })).toBe(false);
    expect(guardado).toMatchObject({ problema, provisorio: true });
    expect(guardado.ler()).toEqual({ n: 2 });
  });
});

it('uma preferência é guardada como "sim" ou "nao"', () => {
  const textos = { a: 'nao' };
  const preferencia = new Preferencia(gaveta(textos), 'a', true);
  expect(preferencia.ligada).toBe(false);
  preferencia.inverter();
  expect(textos).toEqual({ a: 'sim' });
  expect(new Preferencia(bloqueada, 'a', true).ligada).toBe(true);
});
