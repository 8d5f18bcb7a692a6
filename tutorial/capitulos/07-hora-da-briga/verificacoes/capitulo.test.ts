import { describe, expect, it } from 'vitest';
import type { Criatura } from '../model/wumboss/Criatura';
import { criatura, montarJogo } from './montar';
import { palco } from './olhar';

function vidaDepoisDoGolpe(ataque: number, alvo: Criatura): number {
  const atacante = criatura(1, ataque, 0);
  expect(atacante.golpear, 'Falta o método golpear em Criatura. Veja o passo 2.').toBeDefined();
  atacante.golpear(alvo);
  return alvo.vida;
}

describe('Hora da briga', () => {
  it('um golpe tira o ataque menos a defesa', () => {
    const dica = 'Ataque 4 contra defesa 1, em quem tinha 10 de vida. Veja os passos 1 e 2.';
    expect(vidaDepoisDoGolpe(4, criatura(10, 0, 1)), dica).toBe(7);
  });

  it('andar contra um goblin é atacar, e ele revida', () => {
    const goblin = criatura(6, 4, 0, 1);
    const jogo = montarJogo('__', goblin);
    jogo.mover('leste');
    expect(goblin.vida, 'Ataquei um goblin de 6 de vida com ataque 2. Veja o passo 2.').toBe(4);
    expect(jogo.heroi.vida, 'O goblin devia ter tirado 3 de 10. Veja o passo 3.').toBe(7);
  });

  it('a vida nunca fica negativa, e ninguém a troca por fora', () => {
    const alvo = criatura(2, 0, 0);
    expect(vidaDepoisDoGolpe(9, alvo), 'Tirei 9 de quem tinha 2. Veja o passo 4.').toBe(0);
    Reflect.set(alvo, 'vida', 99);
    expect(alvo.vida, 'Consegui escrever na vida, que devia ser um get. Veja o passo 4.').toBe(0);
  });

  it('um golpe fraco não cura ninguém', () => {
    const dica = 'Ataque 2 contra defesa 5, em quem tinha 10 de vida. Veja o passo 5.';
    expect(vidaDepoisDoGolpe(2, criatura(10, 0, 5)), dica).toBe(10);
  });

  it('quem fica sem vida sai da sala, sem revidar', () => {
    const jogo = montarJogo('______', criatura(2, 4, 0, 1), criatura(2, 2, 0, 5));
    jogo.mover('leste');
    expect(jogo.sala.inimigos.length, 'Derrotei um de dois goblins. Veja o passo 6.').toBe(1);
    expect(jogo.heroi.vida, 'Retire os derrotados antes de passar o turno. Veja o passo 6.').toBe(
      10,
    );
  });

  it('o seu jogo mostra os corações e as barras de vida', () => {
    expect(palco.coracoes, 'Não achei os corações. Veja o passo 7.').toBeDefined();
    expect(palco.barras[0], 'Não achei as barras de vida. Veja o passo 7.').toBeDefined();
  });
});
