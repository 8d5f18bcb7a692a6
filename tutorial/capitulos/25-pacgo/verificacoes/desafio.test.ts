import { describe, expect, it } from 'vitest';
import type { PacGo } from '../model/pacgo/PacGo';
import { corredor, exigir, jogar } from './apoio';

async function comOSonambulo(): Promise<PacGo> {
  const dica = 'Crie model/pacgo/entidades/fantasmas/Sonambulo.ts, e exporte a classe Sonambulo.';
  const { Sonambulo } = await exigir(import('../model/pacgo/entidades/fantasmas/Sonambulo'), dica);
  expect(typeof Sonambulo, dica).toBe('function');
  return corredor('#G.#F         #', Sonambulo);
}

function alvo(jogo: PacGo): unknown {
  const [presa] = jogo.jogadores;
  return presa && jogo.fantasmas[0]?.escolherAlvo(presa, jogo);
}

describe('Sonâmbulo', () => {
  it('passa os primeiros cinco segundos sem alvo, mas andando', async () => {
    const jogo = jogar(await comOSonambulo(), 8);
    expect(jogo.fantasmas[0]?.posicao.x, 'Ele travou. Faltou o super.passarTempo?').toBe(8);
    expect(alvo(jogo), 'Ele começa dormindo.').toBeUndefined();
    expect(alvo(jogar(jogo, 39)), 'Ainda não passaram 5 segundos.').toBeUndefined();
  });

  it('caça por três segundos, dorme mais cinco, e acorda de novo', async () => {
    const jogo = await comOSonambulo();
    const presa = { x: 1, y: 1 };
    expect(alvo(jogar(jogo, 53)), 'Depois de 5 segundos, ele mira a presa.').toEqual(presa);
    expect(alvo(jogar(jogo, 24)), 'A caçada dura 3 segundos.').toEqual(presa);
    expect(alvo(jogar(jogo, 7)), 'Depois da caçada, ele dorme de novo.').toBeUndefined();
    expect(alvo(jogar(jogo, 42)), 'O segundo sono também dura 5 segundos.').toBeUndefined();
    expect(alvo(jogar(jogo, 10)), 'Ligue o cronômetro de novo a cada troca.').toEqual(presa);
  });
});
