import type * as Subconjunto from './subconjunto';
import { ehEstouro } from '../execucao/falhas';
import { mostrar } from '../execucao/mostrar';
import { iguais } from './iguais';

type Comparacoes = ReturnType<typeof Subconjunto.expect>['not'];

/** Uma comparação que não deu certo. A mensagem já é para quem aprende. */
export class ComparacaoFalhou extends Error {}

/** O `expect` do Vitest, só com as comparações de `subconjunto.d.ts`, e falando português. */
export const expect: typeof Subconjunto.expect = (valor, dica) => ({
  ...comparacoes(valor, dica, false),
  not: comparacoes(valor, dica, true),
});

function comparacoes(valor: unknown, dica: string | undefined, negar: boolean): Comparacoes {
  const falhar = (frase: string): never => {
    throw new ComparacaoFalhou([dica, frase].filter(Boolean).join('\n'));
  };
  const conferir = (
    certo: boolean,
    esperado: () => string,
    veio = () => `veio ${mostrar(valor)}`,
  ): void => {
    if (certo === negar)
      falhar(`${negar ? 'Não esperava' : 'Esperava'} ${esperado()}, mas ${veio()}.`);
  };
  // Um valor do tipo errado reprova mesmo com `not`, como no Vitest.
  const recusar = (esperado: string): never =>
    falhar(`Esperava ${esperado}, mas veio ${mostrar(valor)}.`);
  const numero = (): number | bigint =>
    typeof valor === 'number' || typeof valor === 'bigint' ? valor : recusar('um número');
  const igualar = (certo: boolean, esperado: unknown, comentario = ''): void => {
    // "Esperava true, mas veio false" não acrescenta nada a uma dica.
    if (certo === negar && dica && typeof esperado === 'boolean') falhar('');
    conferir(
      certo,
      () => mostrar(esperado),
      () => `veio ${comentario || mostrar(valor)}`,
    );
  };

  return {
    toBe(esperado) {
      const certo = Object.is(valor, esperado);
      const sosia = !certo && !negar && iguais(valor, esperado);
      igualar(
        certo,
        esperado,
        sosia ? 'outro objeto, de mesmo conteúdo (para isso, use toEqual)' : '',
      );
    },
    toEqual: (esperado) => igualar(iguais(valor, esperado), esperado),
    toContain(item) {
      if (valor === undefined || valor === null) recusar('uma lista ou um texto');
      const contem =
        typeof valor === 'string'
          ? valor.includes(String(item))
          : Array.from(valor as Iterable<unknown>).indexOf(item) >= 0;
      conferir(contem, () => `algo que contivesse ${mostrar(item)}`);
    },
    toHaveLength(tamanho) {
      const colecao = valor instanceof Map || valor instanceof Set;
      const medida: unknown = colecao ? valor.size : Object(valor).length;
      if (medida === undefined) recusar('uma lista ou um texto');
      conferir(
        medida === tamanho,
        () => `o tamanho ${tamanho}`,
        () => `o tamanho é ${medida}`,
      );
    },
    toBeDefined() {
      if (dica && valor === undefined && !negar) falhar('');
      conferir(valor !== undefined, () => 'algum valor');
    },
    toBeUndefined: () => conferir(valor === undefined, () => 'undefined'),
    toBeInstanceOf: (classe) =>
      conferir(valor instanceof classe, () => `um objeto da classe ${classe.name}`),
    toBeGreaterThan: (limite) => conferir(numero() > limite, () => `mais que ${limite}`),
    toBeLessThan: (limite) => conferir(numero() < limite, () => `menos que ${limite}`),
    toThrow(trecho) {
      const queixa = queixaDe(typeof valor === 'function' ? () => valor() : recusar('uma função'));
      conferir(
        queixa !== undefined && (trecho === '' ? queixa === '' : queixa.includes(trecho ?? '')),
        () => (trecho ? `um erro que dissesse ${mostrar(trecho)}` : 'um erro'),
        () => (queixa === undefined ? 'não houve erro nenhum' : `veio o erro ${mostrar(queixa)}`),
      );
    },
  };
}

function queixaDe(funcao: () => unknown): string | undefined {
  try {
    funcao();
    return undefined;
  } catch (erro) {
    if (ehEstouro(erro)) throw erro;
    return String(Object(erro).message ?? erro);
  }
}
