import { describe, expect, it } from 'vitest';
import { DIRECOES } from '../model/grade/Direcao';
import { usarItem } from '../model/wumboss/regras/acoes';
import { jogoEm } from './montar';

/** As direções que o jogo narra quando o herói usa a bússola nesta sala. */
function consultar(...miolo: string[]): string[] {
  const jogo = jogoEm(...miolo);
  const dica = 'Não achei um item com o id "bussola" em model/wumboss/entidades/itens/.';
  expect(jogo.fabrica.catalogo.porId('bussola'), dica).toBeDefined();
  const bussola = jogo.fabrica.criar('bussola', 'item');
  expect(bussola.verbo, 'Sem um verbo, o item não ganha uma tecla.').toBe('usar');
  jogo.heroi.guardar(bussola);
  usarItem(bussola, jogo);
  const narrados = jogo.recolherAnuncios().filter(({ tipo }) => tipo === 'narrou');
  expect(narrados.length, 'A bússola deve narrar alguma coisa.').toBeGreaterThan(0);
  const palavras = JSON.stringify(narrados).toLowerCase().split(/\P{L}/u);
  return DIRECOES.filter((direcao) => palavras.includes(direcao));
}

describe('Desafio: a bússola', () => {
  it('aponta o primeiro passo do caminho, mesmo que ele se afaste do item', () => {
    expect(consultar('@Pe', '___'), 'Há uma parede a leste: é preciso descer.').toEqual(['sul']);
  });

  it('escolhe o item mais próximo em passos, e não em linha reta', () => {
    const dica = 'A espada parece perto, mas o capacete está a menos passos.';
    expect(consultar('h__@Pe', 'PPP___'), dica).toEqual(['oeste']);
  });

  it('não aponta para lado nenhum se não há item ao alcance', () => {
    expect(consultar('@_Pe'), 'O único item está emparedado.').toEqual([]);
  });
});
