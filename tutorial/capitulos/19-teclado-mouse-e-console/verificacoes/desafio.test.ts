import { describe, expect, it } from 'vitest';
import { Controle } from '../controller/Controle';
import { Interpretador } from '../controller/Interpretador';
import { verbosDoSubmundo } from '../controller/wumboss/verbos/verbosDoSubmundo';
import type { Submundo } from '../model/wumboss/Submundo';
import { partidaEm } from './montar';

async function jogar(texto: string, corredor: string): Promise<Submundo> {
  const partida = await partidaEm(corredor);
  const { repertorio, fabrica } = partida.jogo;
  const verbos = verbosDoSubmundo(repertorio.todas, fabrica.catalogo);
  const nomes = verbos.map(({ nome }) => nome);
  expect(nomes, 'Não achei, na pasta acoes, uma ação com o verbo "saltar".').toContain('saltar');
  new Controle(new Interpretador(verbos), partida).enviar(texto);
  return partida.jogo;
}

describe('Desafio: pernas, para que te quero', () => {
  it('o herói cai duas casas adiante, em dois turnos', async () => {
    const { heroi, turno } = await jogar('saltar para a esquerda', '___@');
    expect(heroi.posicao.x, 'Peça uma DIRECAO, e ande até a vizinha da vizinha.').toBe(2);
    expect(turno, 'Declare o custo no campo turnos, e não chame passarTurno.').toBe(2);
  });

  it('o salto passa por cima do veneno e de um goblin', async () => {
    const { heroi } = await jogar('saltar leste', '@V_');
    expect(heroi.posicao.x, 'O veneno não impede o salto.').toBe(3);
    expect(heroi.efeitos.length, 'O herói pisou no veneno. Chame andar uma vez só.').toBe(0);
    const outro = (await jogar('saltar leste', '@g_')).heroi;
    expect(outro.posicao.x, 'Uma criatura na casa do meio não impede o salto.').toBe(3);
  });

  it('uma parede, no meio ou no destino, recusa o salto', async () => {
    for (const corredor of ['@P_', '@_P', '@']) {
      const { heroi, turno } = await jogar('saltar leste', corredor);
      expect(heroi.posicao.x, `Em "${corredor}", o herói não deve sair do lugar.`).toBe(1);
      expect(turno, 'Para não gastar o turno, lance JogadaRecusada.').toBe(0);
    }
  });

  it('ninguém cai em cima de um goblin', async () => {
    const { heroi, turno } = await jogar('saltar leste', '@_g');
    expect(heroi.posicao.x, 'Antes de andar, veja se o destino tem uma criatura.').toBe(1);
    expect(turno, 'Para não gastar o turno, lance JogadaRecusada.').toBe(0);
  });
});
