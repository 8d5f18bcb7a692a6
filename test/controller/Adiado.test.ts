import { expect, it, vi } from 'vitest';
import { Adiado } from '../../controller/Adiado';

const MODULO = { nome: 'robô' };

it('um módulo que já está à mão é entregue na hora', () => {
  const tarefa = vi.fn();
  new Adiado(MODULO).usar(tarefa);
  expect(tarefa).toHaveBeenCalledWith(MODULO);
});

it('um módulo adiado só é baixado quando pedido, e uma vez só', async () => {
  const baixar = vi.fn(async () => MODULO);
  const adiado = new Adiado<typeof MODULO>(baixar);
  expect(() => adiado.agora).toThrow('ainda não foi baixada');
  expect(baixar).not.toHaveBeenCalled();

  expect(await new Promise((entregar) => adiado.usar(entregar))).toBe(MODULO);
  await adiado.trazer();
  expect(baixar).toHaveBeenCalledOnce();
});

it('o que não chegou continua na lista dos que faltam', async () => {
  const baixar = vi.fn(async () => MODULO).mockRejectedValueOnce(new Error('sem rede'));
  const adiado = new Adiado<typeof MODULO>(baixar);
  await expect(Adiado.trazerTodos()).rejects.toThrow('sem rede');
  await Adiado.trazerTodos();
  expect(adiado.agora).toBe(MODULO);
});
