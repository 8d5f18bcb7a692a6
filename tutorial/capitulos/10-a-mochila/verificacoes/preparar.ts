// Monta salas só para as verificações: a sua pode ser como você quiser.
import { expect } from 'vitest';
import { Heroi } from '../model/wumboss/entidades/herois/Heroi';
import { Submundo } from '../model/wumboss/Submundo';

/** Carrega um arquivo que talvez ainda não exista, e troca o susto por uma dica. */
export async function exigir<T>(arquivo: Promise<T>, dica: string): Promise<T> {
  const carregou = await arquivo.then(
    () => true,
    () => false,
  );
  expect(carregou, dica).toBe(true);
  return arquivo;
}

/** Um corredor com o herói na ponta esquerda e, à frente dele, estes símbolos. */
export async function corredor(simbolos: string): Promise<Submundo> {
  const { montarSala } = await exigir(
    import('../model/wumboss/montarSala'),
    'Não consegui carregar montarSala.ts. Veja o passo 9.',
  );
  const meio = `P_${simbolos}P`;
  const parede = 'P'.repeat(meio.length);
  const sala = montarSala([parede, meio, parede]);
  const dica = 'As letras da planta ainda não viram peças. Veja os passos 14, 15 e 17.';
  expect(sala.ocupantes?.length, dica).toBe(simbolos.replace(/[_>]/g, '').length);
  return new Submundo(sala, new Heroi());
}
