// Monta pequenas salas de ensaio com as suas classes. A sala do seu jogo fica como está.
import { expect } from 'vitest';
import { Criatura } from '../model/wumboss/Criatura';
import type { Sala } from '../model/wumboss/Sala';
import type { Submundo } from '../model/wumboss/Submundo';

function criaturas(desenho: string[], letra: string, tipo: string): Criatura[] {
  return desenho.flatMap((fileira, y) =>
    [...fileira].flatMap((simbolo, x) =>
      simbolo === letra ? [new Criatura(tipo, tipo, { x, y })] : [],
    ),
  );
}

/** No desenho, cada `g` é um goblin. */
export async function montarSala(...desenho: string[]): Promise<Sala> {
  const arquivo = await import('../model/wumboss/Sala').catch(() => undefined);
  if (!arquivo?.Sala)
    throw new Error('Não achei a classe Sala em model/wumboss/Sala.ts. Veja o passo 3.');
  const planta = desenho.map((fileira) => fileira.replace(/[@g]/g, '_'));
  return new arquivo.Sala(planta, criaturas(desenho, 'g', 'goblin'));
}

/** No desenho, `@` é o herói e cada `g` é um goblin. */
export async function montarJogo(...desenho: string[]): Promise<Submundo> {
  const arquivo = await import('../model/wumboss/Submundo').catch(() => undefined);
  if (!arquivo?.Submundo)
    throw new Error('Não achei a classe Submundo em model/wumboss/Submundo.ts. Veja o passo 6.');
  const [heroi] = criaturas(desenho, '@', 'heroi');
  if (!heroi) throw new Error('Falta o @ no desenho da sala de ensaio.');
  const jogo = new arquivo.Submundo(heroi, await montarSala(...desenho));
  expect(jogo.mover, 'Falta o método mover em Submundo. Veja o passo 6.').toBeDefined();
  return jogo;
}
