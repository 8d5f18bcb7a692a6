// Monta uma sala só para as verificações: a sua pode ser como você quiser.
import { expect } from 'vitest';
import type { Inimigo } from '../model/wumboss/Inimigo';
import { Sala } from '../model/wumboss/Sala';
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

/** O herói em (1, 1), com a saída logo abaixo, e cada inimigo na coluna pedida da mesma linha. */
export async function corredor(...inimigos: [Inimigo, number][]): Promise<Submundo> {
  const { Heroi } = await exigir(
    import('../model/wumboss/entidades/herois/Heroi'),
    'Não consegui carregar Heroi.ts. Veja o passo 6.',
  );
  const sala = new Sala(['PPPPPPPPPPP', 'P_________P', 'P>PPPPPPPPP', 'PPPPPPPPPPP'], []);
  expect(sala.colocar, 'A sala ainda não tem o método colocar. Veja o passo 9.').toBeDefined();
  for (const [inimigo, x] of inimigos) sala.colocar(inimigo, { x, y: 1 });
  return new Submundo(new Heroi(), sala);
}
