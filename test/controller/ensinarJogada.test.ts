import { describe, expect, it } from 'vitest';
import { atalhosDoSubmundo } from '../../controller/wumboss/entrada/atalhosDoSubmundo';
import { ensinarJogada } from '../../controller/wumboss/entrada/ensinarJogada';
import { comando } from '../../model/nucleo/Comando';
import { abrirSala } from '../apoio/partidas';

function ensinar(...jogada: Parameters<typeof comando>) {
  const { jogo, jogar } = abrirSala('@e_g_>');
  jogar('leste');
  while (!jogo.sala.hostis.some(({ posicao }) => posicao.x === 3)) jogar('esperar');
  return ensinarJogada(comando(...jogada), jogo, atalhosDoSubmundo(), (tecla) => `[${tecla}]`);
}

describe('ensinarJogada', () => {
  it('marca a casa de um passo, e diz o gesto de cada aparelho', () => {
    expect(ensinar('mover', 'oeste')).toEqual({
      jogada: 'vá para a casa marcada',
      casa: { x: 1, y: 1 },
      teclado: 'aperte [ArrowLeft]',
      dedo: 'deslize para a esquerda',
      manete: 'direcional para a esquerda',
    });
  });

  it('troca as coordenadas de um ataque pelo nome de quem está nelas', () => {
    expect(ensinar('atacar', 3, 1)).toEqual({
      jogada: 'ataque o Goblin',
      casa: { x: 3, y: 1 },
      teclado: 'aperte [KeyF]',
      dedo: 'toque na casa marcada',
      manete: 'aperte A',
    });
  });

  it('acha a tecla de um item, e manda ao cartão Ações quem não tem uma', () => {
    expect(ensinar('equipar', 'espada')).toMatchObject({
      jogada: 'é hora de equipar a Espada',
      teclado: 'aperte [Digit2]',
      dedo: 'toque em Espada, na mochila',
      manete: 'aperte Y e escolha Espada',
    });
    expect(ensinar('largar', 'espada').dedo).toBe('toque em Ações e escolha largar');
  });
});
