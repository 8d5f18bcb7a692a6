import { expect, it } from 'vitest';
import { atenderPrimeiro } from '../../../controller/wumboss/pagina/perguntas/atenderPrimeiro';

function montar(comNumeros: boolean) {
  const feitos: unknown[] = [];
  const escolha = {
    andar: (direcao) => feitos.push(direcao),
    confirmar: () => feitos.push('sim'),
    desistir: () => feitos.push('não'),
    ...(comNumeros && { digitar: (numero) => feitos.push(numero) }),
  };
  const estado = { aberta: true };
  let ouvinte, interceptador;
  atenderPrimeiro(
    () => (estado.aberta ? escolha : undefined),
    { ouvirTeclas: (um) => ((ouvinte = um), () => {}) },
    { interceptar: (um) => (interceptador = um) },
  );
  /** Diz se a tecla ficou com a escolha, em vez de seguir para o herói. */
  const teclar = (code: string, repeat = false) => {
    let ficou = false;
    ouvinte({ code, key: code, repeat, preventDefault: () => (ficou = true) });
    return ficou;
  };
  const apertar = (botao: string, fase = 'desceu') => interceptador({ botao, fase });
  return { feitos, estado, teclar, apertar };
}

it('uma escolha aberta fica com as setas, Enter, Esc e os números, e deixa passar o resto', () => {
  const { feitos, estado, teclar } = montar(true);
  expect(['KeyW', 'Enter', 'Numpad2', 'Escape'].every((tecla) => teclar(tecla))).toBe(true);
  expect([teclar('KeyZ'), montar(false).teclar('Digit2')]).toEqual([false, false]);
  estado.aberta = false;
  expect([teclar('KeyW'), feitos]).toEqual([false, ['norte', 'sim', 2, 'não']]);
});

it('o que vinha segurado não escolhe nada, nem faz o herói andar', () => {
  const { feitos, teclar, apertar } = montar(true);
  expect([teclar('ArrowUp', true), apertar('norte', 'repetiu'), feitos]).toEqual([true, true, []]);
});

it('no controle, valem o direcional, A e B', () => {
  const { feitos, apertar } = montar(false);
  expect(['sul', 'a', 'b', 'start'].map((um) => apertar(um))).toEqual([true, true, true, false]);
  expect(feitos).toEqual(['sul', 'sim', 'não']);
});
