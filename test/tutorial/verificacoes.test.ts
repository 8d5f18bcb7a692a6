import { expect, it } from 'vitest';
import { lerCapitulos } from '../../ferramentas/capitulos/lerCapitulos';
import { provarVerificacoes } from '../../ferramentas/capitulos/provasDoCodigo';

it('as verificações de cada capítulo falham antes e passam depois, também no desafio', async () => {
  expect(await provarVerificacoes(lerCapitulos())).toEqual([]);
});
