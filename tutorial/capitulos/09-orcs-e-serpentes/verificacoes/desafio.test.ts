import { describe, expect, it } from 'vitest';
import type { Inimigo } from '../model/wumboss/Inimigo';
import { corredor, exigir } from './preparar';

async function novaVespa(): Promise<Inimigo> {
  const dica = 'Não consegui carregar model/wumboss/entidades/inimigos/Vespa.ts.';
  const { Vespa } = await exigir(import('../model/wumboss/entidades/inimigos/Vespa'), dica);
  expect(Vespa, 'O arquivo deve exportar uma classe chamada Vespa.').toBeDefined();
  return new Vespa();
}

describe('Desafio: a vespa', () => {
  it('de longe, ela voa duas casas por turno', async () => {
    const vespa = await novaVespa();
    vespa.jogarTurno(await corredor([vespa, 8]));
    expect(8 - vespa.posicao.x, 'Em um turno, a vespa deve agir duas vezes.').toBe(2);
  });

  it('a duas casas, ela chega e pica no mesmo turno', async () => {
    const vespa = await novaVespa();
    const jogo = await corredor([vespa, 3]);
    vespa.jogarTurno(jogo);
    const dica = 'A primeira ação é um passo, e a segunda, uma picada.';
    expect(jogo.heroi.vidaMaxima - jogo.heroi.vida, dica).toBe(vespa.danoContra(jogo.heroi));
  });

  it('de perto, ela pica duas vezes', async () => {
    const vespa = await novaVespa();
    const jogo = await corredor([vespa, 2]);
    vespa.jogarTurno(jogo);
    const dica = 'Ao lado do herói, as duas ações são picadas.';
    expect(jogo.heroi.vidaMaxima - jogo.heroi.vida, dica).toBe(2 * vespa.danoContra(jogo.heroi));
  });
});
