import { describe, expect, it } from 'vitest';
import { Controle } from '../controller/Controle';
import { Interpretador } from '../controller/Interpretador';
import type { Submundo } from '../model/wumboss/Submundo';
import { falta, partidaEm } from './montar';

async function jogar(texto: string, corredor: string): Promise<Submundo> {
  const { VerboCorrer } = await import('../controller/wumboss/verbos/VerboCorrer').catch(
    falta('controller/wumboss/verbos/VerboCorrer.ts', 'o enunciado do desafio'),
  );
  const partida = partidaEm(corredor);
  new Controle(new Interpretador([new VerboCorrer(partida)]), partida).enviar(texto);
  return partida.jogo;
}

describe('Desafio: pernas, para que te quero', () => {
  it('o herói corre até a parede, gastando um turno por casa', async () => {
    const { heroi, turno } = await jogar('correr leste', '@_____');
    expect(heroi.posicao.x, 'O herói deve parar na última coluna antes da parede.').toBe(6);
    expect(turno, 'Cada casa é um comando "mover" entregue à partida.').toBe(5);
  });

  it('"correr para a esquerda" também vale', async () => {
    const { heroi } = await jogar('correr para a esquerda', '___@');
    expect(heroi.posicao.x, 'Deixe que lerDirecao leia as palavras.').toBe(1);
  });

  it('a corrida para antes do veneno', async () => {
    const { heroi } = await jogar('correr leste', '@__V__');
    expect(heroi.posicao.x, 'Antes de cada passo, veja se o caminho está livre.').toBe(3);
  });

  it('a corrida para assim que um inimigo aparece', async () => {
    const { heroi } = await jogar('correr leste', '@__________g');
    const dica = 'O herói deve parar na primeira casa de onde vê o goblin.';
    expect(heroi.posicao.x, dica).toBe(12 - heroi.visao);
  });
});
