import { describe, expect, it } from 'vitest';
import { ELENCO } from '../src/espaco/elenco';
import { passarTique } from '../model/espaco/regras/tique';
import { duelo } from './apoio';

describe('Uma lua para o novelo', () => {
  it('a lua dá a volta no planeta, sempre à mesma distância', () => {
    const lua = ELENCO.criarCorpos().find(({ tipo }) => tipo === 'lua');
    expect(lua, "Não achei em entidades/ um Corpo com o id 'lua'.").toBeDefined();
    if (!lua) return;

    const { jogo } = duelo();
    jogo.corpos = [jogo.planeta, lua];
    const inicio = lua.posicao;
    let [maiorDesvio, maiorAfastamento] = [0, 0];
    for (let tique = 0; tique < 1000; tique++) {
      passarTique(jogo);
      maiorDesvio = Math.max(maiorDesvio, Math.abs(lua.posicao.tamanho / inicio.tamanho - 1));
      maiorAfastamento = Math.max(maiorAfastamento, lua.posicao.mais(inicio.vezes(-1)).tamanho);
    }
    expect(jogo.corpos, 'A lua caiu no planeta: falta velocidade de lado.').toContain(lua);
    expect(maiorDesvio, 'A órbita não é um círculo. Confira v² = G·M/R.').toBeLessThan(0.05);
    expect(maiorAfastamento, 'A lua não chegou ao outro lado.').toBeGreaterThan(
      1.8 * inicio.tamanho,
    );
  });
});
