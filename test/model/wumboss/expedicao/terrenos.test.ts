import { describe, expect, it } from 'vitest';
import { direcaoEntre, distancia, vizinhas } from '../../../../model/grade/posicoes';
import { abrirSemDesfazer, abrirSala } from '../../../apoio/partidas';

describe('poço e brisa', () => {
  it('o poço fica oculto até o herói sentir a brisa, e então a queda tira 4', () => {
    const { jogo, jogar, mensagens } = abrirSala('@âçâ>');
    const poco = jogo.sala.celula({ x: 3, y: 1 }).terreno;
    expect(poco.oculto).toBe(true);
    jogar('leste');
    expect(poco.oculto).toBe(false);
    expect(mensagens.at(-1)).toContain('sopra do leste');
    jogar('leste, leste');
    expect([jogo.heroi.vida, jogo.heroi.posicao.x]).toEqual([6, 4]);
  });

  it('uma caminhada para na brisa, antes do poço', () => {
    const { jogo, jogar } = abrirSala('@âçâ>');
    jogar('ir 4 1');
    expect([jogo.heroi.vida, jogo.heroi.posicao.x]).toEqual([10, 2]);
  });

  it('um poço a que se chega sem brisa já começa à vista', () => {
    const { jogo } = abrirSala('@âç_>');
    expect(jogo.sala.celula({ x: 3, y: 1 }).terreno.oculto).toBe(false);
  });

  it('não machuca quem começa sobre a brisa e ainda não foi avisado', () => {
    const { jogo, jogar } = abrirSala('âçâ>');
    jogar('leste');
    expect([jogo.heroi.vida, jogo.heroi.posicao.x]).toEqual([10, 2]);
  });

  it('um inimigo na brisa não revela o poço', () => {
    const { jogo, jogar } = abrirSala('@_g_ PPâP PPçP');
    jogo.sala.mover(jogo.sala.inimigos[0], { x: 3, y: 2 });
    jogar('esperar');
    expect(jogo.sala.celula({ x: 3, y: 3 }).terreno.oculto).toBe(true);
  });
});

it('o fedor avisa do chefe e interrompe a caminhada, sem ferir', () => {
  const { jogo, jogar, mensagens } = abrirSala('@ú__>');
  jogar('ir 4 1');
  expect([jogo.heroi.vida, jogo.heroi.posicao.x]).toEqual([10, 2]);
  expect(mensagens.at(-1)).toContain('Que fedor');
});

describe('revoada', () => {
  it('leva o herói a uma casa segura de outra sala, nunca a do chefe, e some', () => {
    let voos = 0;
    for (let i = 0; i < 100; i++) {
      const { jogo, jogar } = abrirSemDesfazer({ modo: 'expedicao', semente: `voo-${i}` });
      const ehRevoada = ({ tipo }) => tipo === 'revoada';
      const sala = jogo.caverna.salas.find(({ terrenos }) => terrenos.some(ehRevoada));
      if (!sala) continue;
      const { posicao } = sala.terrenos.find(ehRevoada)!;
      const aoLado = vizinhas(posicao).find((casa) => sala.celula(casa).livre);
      if (!aoLado) continue;
      jogo.levarHeroi(sala, aoLado);
      jogar(direcaoEntre(aoLado, posicao));
      voos++;

      const { heroi } = jogo;
      const longeDe = (outro) => distancia(outro.posicao, heroi.posicao);
      expect(jogo.sala).not.toBe(sala);
      expect(jogo.sala.saidas).toEqual([]);
      expect(heroi.vida).toBe(10);
      expect(jogo.sala.inimigos.filter((inimigo) => longeDe(inimigo) < 4)).toEqual([]);
      expect(jogo.sala.passagens.some((p) => !p.trancada && longeDe(p) === 1)).toBe(true);
      expect(sala.celula(posicao).terreno.tipo).toBe('chao');
    }
    expect(voos).toBeGreaterThan(50);
  });

  it('só se espanta, se não há outra sala', () => {
    const { jogo, jogar, mensagens } = abrirSala('@õ>');
    jogar('leste');
    expect(jogo.heroi.posicao).toEqual({ x: 2, y: 1 });
    expect(mensagens.at(-1)).toContain('somem no escuro');
  });
});
