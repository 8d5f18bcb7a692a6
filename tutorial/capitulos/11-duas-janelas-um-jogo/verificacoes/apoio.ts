import { expect } from 'vitest';
import { Heroi } from '../model/wumboss/entidades/herois/Heroi';
import { montarSala } from '../model/wumboss/montarSala';
import { Submundo } from '../model/wumboss/Submundo';
import type { Arte } from '../view/comum/arte/Arte';
import type { Motor } from '../view/comum/motor/Motor';
import type { CenaDaSala } from '../view/wumboss/cena/CenaDaSala';

/** Um corredor entre paredes. O herói começa na primeira casa, que deve estar livre. */
export function corredor(casas: string): Submundo {
  const parede = 'P'.repeat(casas.length + 2);
  return new Submundo(montarSala([parede, `P${casas}P`, parede]), new Heroi());
}

/** Espera um `import()`. Se o arquivo ainda não existe, quem aprende lê uma dica. */
export async function abrir<Modulo>(pedido: Promise<Modulo>, dica: string): Promise<Modulo> {
  await pedido.catch(() => expect(false, dica).toBe(true));
  return pedido;
}

/** Um teclado ligado a uma janela de mentira. `telas` recebe o turno a cada pedido de desenho. */
export async function ligarTeclado(
  jogo: Submundo,
): Promise<{ apertar: (code: string) => void; telas: number[] }> {
  const dica = 'Não consegui abrir controller/wumboss/entrada/Teclado.ts. Veja o passo 8.';
  const { Teclado } = await abrir(import('../controller/wumboss/entrada/Teclado'), dica);
  const telas: number[] = [];
  let ouvinte: ((evento: KeyboardEvent) => void) | undefined;
  const ouvirTeclas = (novo: typeof ouvinte): (() => void) => {
    ouvinte = novo;
    return () => (ouvinte = undefined);
  };
  new Teclado({ ouvirTeclas }, jogo, () => telas.push(jogo.turno));
  return { apertar: (code) => ouvinte?.({ code, preventDefault() {} } as KeyboardEvent), telas };
}

/** Uma cena sem tela: ela cuida do elenco, mas não há motor que a desenhe. */
export async function cenaSemTela(): Promise<CenaDaSala> {
  // O Excalibur procura `window` assim que é carregado.
  if (typeof window === 'undefined') Object.assign(globalThis, { window: globalThis });
  const dica = 'Não consegui abrir view/wumboss/cena/CenaDaSala.ts. Veja o passo 4.';
  const modulo = await abrir(import('../view/wumboss/cena/CenaDaSala'), dica);
  const motor = { sono: { respiros: 0, acordar() {} } } as Motor;
  const arte = { quadros: () => [], quadrosDe: () => [] } as unknown as Arte;
  const cena = new modulo.CenaDaSala(motor, arte);
  expect(typeof cena.mostrar, 'A cena ainda não sabe mostrar. Veja o passo 6.').toBe('function');
  return cena;
}
