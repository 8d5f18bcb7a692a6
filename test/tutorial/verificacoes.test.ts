import { expect, it } from 'vitest';
import { lerCapitulos } from '../../tutorial/montagem/lerCapitulos';
import { provarVerificacoes } from '../../tutorial/montagem/provasDoCodigo';

it('as verificações de cada capítulo falham antes e passam depois, também no desafio', async () => {
  expect(await provarVerificacoes(lerCapitulos())).toEqual([]);
});
