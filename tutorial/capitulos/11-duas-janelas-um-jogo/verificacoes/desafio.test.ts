import { describe, expect, it } from 'vitest';
import { mover } from '../model/wumboss/regras/acoes';
import type { Submundo } from '../model/wumboss/Submundo';
import { abrir, corredor } from './apoio';

async function consultar(jogo: Submundo): Promise<string> {
  const dica = 'Crie view/wumboss/texto/bussola.ts, e exporte dele a função bussola.';
  const { bussola } = await abrir(import('../view/wumboss/texto/bussola'), dica);
  expect(typeof bussola, dica).toBe('function');
  return bussola(jogo).toLowerCase();
}

describe('A bússola', () => {
  it('diz a direção e a distância da chave', async () => {
    const jogo = corredor('_h____k___');
    expect(await consultar(jogo), 'A chave está a leste do herói.').toContain('leste');
    expect(await consultar(jogo), 'A chave está a 6 casas; o capacete não conta.').toContain('6');
    jogo.sala.mover(jogo.heroi, { x: 10, y: 1 });
    expect(await consultar(jogo), 'Agora a chave ficou a oeste.').toContain('oeste');
    expect(await consultar(jogo), 'Agora a chave está a 3 casas.').toContain('3');
  });

  it('fala da saída quando a chave já foi pega', async () => {
    const jogo = corredor('_k');
    mover('leste', jogo);
    expect(await consultar(jogo), 'Sem chave no chão, use a palavra "saída".').toContain('saída');
  });
});
