import { describe, expect, it } from 'vitest';
import { comando } from '../../../model/nucleo/Comando';
import { JogadaRecusada } from '../../../model/nucleo/erros/JogadaRecusada';
import type { PacGo } from '../../../model/pacgo/PacGo';
import { corredor, jogar, montar } from './apoio';

const jogador = (jogo: PacGo) => jogo.jogadores[0]!;
const fantasma = (jogo: PacGo) => jogo.fantasmas[0]!;
const ESQUINA = ['#######', '###.###', '#G   .#', '#######'];

describe('o jogador', () => {
  it('começa parado, e o comando só vale no tique, que dura 100 ms', () => {
    const jogo = jogar(montar(ESQUINA), 5, 'leste');
    expect(jogo.duracaoDoTique).toBe(100);
    expect(jogador(jogo).posicao).toEqual({ x: 1, y: 2 });
    expect(jogador(jogar(jogo, 1)).posicao).toEqual({ x: 2, y: 2 });
  });

  it('segue em frente até a parede', () => {
    expect(jogador(jogar(montar(ESQUINA), 'leste', 20)).posicao).toEqual({ x: 5, y: 2 });
  });

  it.each([[['leste', 1, 'norte', 9]], [['leste', 'norte', 9]]])(
    'guarda a curva pedida cedo demais: %j',
    (passos) => {
      expect(jogador(jogar(montar(ESQUINA), ...passos)).posicao).toEqual({ x: 3, y: 1 });
    },
  );

  it('troca a curva guardada pelo pedido mais novo, e dá meia-volta na hora', () => {
    const jogo = jogar(montar(ESQUINA), 'leste', 1, 'norte', 'leste', 3);
    expect(jogador(jogo).posicao).toEqual({ x: 5, y: 2 });
    expect(jogador(jogar(jogo, 'oeste', 1)).posicao).toEqual({ x: 4, y: 2 });
  });

  it.each([
    ['oeste', 2, 1],
    ['leste', 0, 1],
    ['norte', 1, 2],
    ['sul', 1, 0],
  ])('atravessa a borda ao %s', (direcao, x, y) => {
    const jogo = jogar(montar(['.  ', ' G ', '   ']), direcao, 2);
    expect(jogador(jogo).posicao).toEqual({ x, y });
  });

  it('não atravessa a borda se há uma parede do outro lado', () => {
    expect(jogador(jogar(corredor(' G.#'), 'oeste', 5)).posicao.x).toBe(0);
  });

  it('ganha 10 por pastilha e vence na última, sem precisar do cogumelo', () => {
    const jogo = jogar(corredor('#G...P#'), 'leste', 2);
    expect(jogo.resumir()).toMatchObject({ situacao: 'jogando', pontos: 20, faltam: 1 });
    const fim = jogar(jogo, 1).resumir();
    expect(fim).toMatchObject({ situacao: 'vitoria', pontos: 30, turno: 3 });
    expect(jogar(jogo, 9).resumir()).toEqual(fim);
    expect(() => jogar(jogo, 'oeste')).toThrow(JogadaRecusada);
  });

  it('recusa o que não é uma direção', () => {
    expect(() => jogar(corredor('#G.#'), 'longe')).toThrow('norte, sul');
  });
});

describe('os encontros', () => {
  it.each([1, 2, 3, 4, 5, 6, 7])('quem vem de frente, a %i casas, nunca passa direto', (casas) => {
    const jogo = jogar(corredor(`#.#G${' '.repeat(casas - 1)}F#`), 'leste', casas);
    expect(jogador(jogo).vidas).toBe(2);
  });

  it('morrer devolve ao início, parado, com 3 segundos de proteção', () => {
    const jogo = jogar(corredor('#.#GF#'), 'leste', 'norte', 1);
    expect(jogador(jogo)).toMatchObject({ vidas: 2, rumo: undefined, curva: undefined });
    expect(jogador(jogo).posicao).toEqual({ x: 3, y: 1 });
    expect(jogador(jogar(jogo, 29)).vidas).toBe(2);
    expect(jogador(jogar(jogo, 3)).vidas).toBe(1);
  });

  it('a terceira morte é a derrota', () => {
    const jogo = jogar(corredor('#.#GF#'), 500);
    expect(jogo.resumir()).toMatchObject({ situacao: 'derrota', vidas: 0 });
    expect(jogo.recolherAnuncios().filter(({ tipo }) => tipo === 'morreu')).toHaveLength(3);
  });

  it('a última pastilha vence, mesmo com um fantasma em cima dela', () => {
    const jogo = jogar(corredor('#G.F#'), 1, 'leste', 1);
    expect(fantasma(jogo).posicao).toEqual(jogador(jogo).posicao);
    expect(jogo.resumir()).toMatchObject({ situacao: 'vitoria', vidas: 3 });
  });
});

describe('o cogumelo', () => {
  it('vale 100 e assusta por 10 segundos', () => {
    const jogo = jogar(corredor('#GP#F#.#'), 'leste', 1);
    expect(jogo.pontos).toBe(100);
    expect(fantasma(jogar(jogo, 99)).estado).toBe('assustado');
    expect(fantasma(jogar(jogo, 1)).estado).toBe('perigoso');
  });

  it('outro cogumelo recomeça os 10 segundos, sem somar', () => {
    const jogo = jogar(corredor('#PGP#F#.#'), 'leste', 50, 'oeste', 2);
    expect(fantasma(jogar(jogo, 99)).estado).toBe('assustado');
    expect(fantasma(jogar(jogo, 1)).estado).toBe('perigoso');
  });

  it('o fantasma comido vale 500 uma vez só, some, e volta em 10 segundos ao lugar dele', () => {
    const jogo = jogar(corredor('#.#GP F#'), 'leste', 2);
    expect(jogo.resumir()).toMatchObject({ pontos: 600, vidas: 3 });
    expect(jogo.resumir().entidades.map(({ tipo }) => tipo)).toEqual(['jogador', 'pastilha']);
    expect(fantasma(jogar(jogo, 'oeste', 99)).estado).toBe('comido');
    expect(fantasma(jogar(jogo, 1))).toMatchObject({ estado: 'perigoso', posicao: { x: 6 } });
    expect(jogo.pontos).toBe(600);
  });

  it('outro cogumelo não apressa quem foi comido, que volta assustado', () => {
    const jogo = jogar(corredor('#.#PGP F#'), 'leste', 2, 'oeste', 99);
    expect(fantasma(jogo).estado).toBe('comido');
    expect(fantasma(jogar(jogo, 1)).estado).toBe('assustado');
  });
});

describe('em dupla', () => {
  const segundo = (direcao: string) => ({ ...comando('mover', direcao), jogador: 2 });

  it('cada um obedece aos seus comandos, e os pontos se somam', () => {
    const jogo = corredor('#..G.#', { jogadores: 2 });
    jogo.executar(segundo('oeste'));
    jogar(jogo, 'leste', 2);
    expect(jogo.jogadores.map(({ pontos }) => pontos)).toEqual([10, 20]);
    expect(jogo.resumir()).toMatchObject({ situacao: 'vitoria', pontos: 30 });
  });

  it('o segundo G é o início do jogador 2, e só há derrota quando os dois caem', () => {
    const jogo = jogar(corredor('#G.#GF#', { jogadores: 2 }), 500);
    expect(jogo.jogadores.map(({ vidas }) => vidas)).toEqual([3, 0]);
    expect(jogo.situacao).toBe('jogando');
    expect(() => jogo.executar(segundo('leste'))).toThrow('O jogador 2 não está na partida.');
    expect(jogar(corredor('#.#GF#', { jogadores: 2 }), 500).situacao).toBe('derrota');
  });

  it('sozinho, não há jogador 2', () => {
    expect(() => corredor('#G.G#').executar(segundo('leste'))).toThrow(JogadaRecusada);
  });
});
