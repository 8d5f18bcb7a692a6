import { describe, expect, it } from 'vitest';
import { passarTurno } from '../model/wumboss/regras/turno';
import type { PartidaDoSubmundo } from '../model/wumboss/Submundo';
import { abrir, avancar, partidaEm } from './apoio';

async function conquistasDe(partida: PartidaDoSubmundo): Promise<string[]> {
  const dica =
    'Crie view/wumboss/texto/observarConquistas.ts, e exporte a função observarConquistas.';
  const { observarConquistas } = await abrir(
    import('../view/wumboss/texto/observarConquistas'),
    dica,
  );
  expect(typeof observarConquistas, dica).toBe('function');
  const frases: string[] = [];
  observarConquistas(partida, (texto) => frases.push(texto));
  return frases;
}

describe('Conquistas', () => {
  it('só o primeiro inimigo derrotado vale uma conquista', async () => {
    const partida = await partidaEm('_ss');
    const frases = await conquistasDe(partida);
    avancar(partida);
    expect(frases.length, 'A primeira serpente caiu: escreva uma frase.').toBe(1);
    avancar(partida);
    expect(frases.length, 'A segunda serpente não vale outra conquista.').toBe(1);
  });

  it('a queda do herói não é conquista', async () => {
    const partida = await partidaEm('_s');
    const frases = await conquistasDe(partida);
    for (let i = 0; i < 20; i++) partida.executar(() => passarTurno(partida.jogo));
    expect(frases.length, 'Confira a categoria da criatura que morreu.').toBe(0);
  });

  it('o décimo passo do herói vale uma conquista', async () => {
    const partida = await partidaEm(`${'_'.repeat(50)}g`);
    const frases = await conquistasDe(partida);
    avancar(partida, 9);
    expect(frases.length, 'O herói só deu 9 passos. Os do goblin não contam.').toBe(0);
    avancar(partida);
    expect(frases.length, 'O herói deu o décimo passo: escreva uma frase.').toBe(1);
    avancar(partida, 10);
    expect(frases.length, 'A conquista dos passos só vale uma vez.').toBe(1);
  });
});
