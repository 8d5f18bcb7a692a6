import { expect } from 'vitest';
import { Heroi } from '../model/wumboss/entidades/herois/Heroi';
import { montarSala } from '../model/wumboss/montarSala';
import { mover } from '../model/wumboss/regras/acoes';
import { Submundo, type PartidaDoSubmundo } from '../model/wumboss/Submundo';

/** Um corredor entre paredes. O herói começa na primeira casa, que deve estar livre. */
function corredor(casas: string): Submundo {
  const parede = 'P'.repeat(casas.length + 2);
  return new Submundo(montarSala([parede, `P${casas}P`, parede]), new Heroi());
}

/** Espera um `import()`. Se o arquivo ainda não existe, quem aprende lê uma dica. */
export async function abrir<Modulo>(pedido: Promise<Modulo>, dica: string): Promise<Modulo> {
  await pedido.catch(() => expect(false, dica).toBe(true));
  return pedido;
}

/** Uma partida em um corredor. */
export async function partidaEm(casas: string): Promise<PartidaDoSubmundo> {
  const dica = 'Não consegui abrir model/nucleo/Partida.ts. Veja o passo 3.';
  const { Partida } = await abrir(import('../model/nucleo/Partida'), dica);
  return new Partida(corredor(casas));
}

/** Faz o herói andar, ou atacar, para o leste. */
export function avancar(partida: PartidaDoSubmundo, vezes = 1): void {
  for (let i = 0; i < vezes; i++) partida.executar(() => mover('leste', partida.jogo));
}
