import { describe, expect, it } from 'vitest';
import type { Submundo } from '../model/wumboss/Submundo';
import { novoJogo } from './montar';

/** O que o jogo narra quando o herói pega um caderno. */
function lerCaderno(jogo: Submundo): string {
  const dica = 'Não achei um item com o id "caderno" em model/wumboss/entidades/itens/.';
  expect(jogo.fabrica.catalogo.porId('caderno'), dica).toBeDefined();
  jogo.recolherAnuncios();
  jogo.fabrica.criar('caderno', 'item').aoSerPego(jogo.heroi, jogo);
  return JSON.stringify(jogo.recolherAnuncios().filter(({ tipo }) => tipo === 'narrou'));
}

describe('Desafio: o caderno do explorador', () => {
  it('conta os inimigos da caverna inteira', async () => {
    const jogo = await novoJogo('g');
    const { nome } = jogo.fabrica.criar('goblin', 'inimigo').ficha;
    expect(lerCaderno(jogo), 'Há um goblin em cada uma das dez salas.').toContain(`${nome}: 10`);
  });

  it('cita cada espécie uma vez, e só as que estão na caverna', async () => {
    const jogo = await novoJogo();
    const orc = jogo.fabrica.criar('orc', 'inimigo');
    const serpente = jogo.fabrica.criar('serpente', 'inimigo');
    jogo.caverna.sala(3).colocar(orc, { x: 3, y: 3 });
    jogo.caverna.sala(5).colocar(serpente, { x: 3, y: 3 });
    jogo.caverna.sala(8).colocar(jogo.fabrica.criar('orc', 'inimigo'), { x: 3, y: 3 });
    const texto = lerCaderno(jogo);
    expect(texto, 'Há dois orcs nesta caverna.').toContain(`${orc.ficha.nome}: 2`);
    expect(texto, 'Há uma serpente nesta caverna.').toContain(`${serpente.ficha.nome}: 1`);
    expect(texto, 'Narre só depois de contar todos.').not.toContain(`${orc.ficha.nome}: 1`);
    expect(texto, 'Não cite quem não está na caverna.').not.toContain(': 0');
  });
});
