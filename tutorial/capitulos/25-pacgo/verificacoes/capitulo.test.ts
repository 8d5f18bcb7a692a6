import { describe, expect, it } from 'vitest';
import { Cronometro } from '../model/pacgo/Cronometro';
import type { PacGo } from '../model/pacgo/PacGo';
import { Cobaia, corredor, exigir, jogar, montar } from './apoio';

const SEMENTES = [...'abcdefgh'];
const vidas = (jogo: PacGo): number | undefined => jogo.jogadores[0]?.vidas;
const estado = (jogo: PacGo): string | undefined => jogo.fantasmas[0]?.estado;
const coluna = (jogo: PacGo): number | undefined => jogo.fantasmas[0]?.posicao.x;

describe('PacGo', () => {
  it('a capivara segue em frente até a parede', () => {
    const jogo = jogar(corredor('#G   #.#'), 'leste', 9);
    expect(jogo.jogadores[0]?.posicao.x, 'Confira andar e jogarTique, no passo 1.').toBe(4);
  });

  it('cada pastilha vale 10, e a última dá a vitória', () => {
    const jogo = jogar(corredor('#G...#'), 'leste', 2);
    expect(jogo.pontos, 'Duas pastilhas valem 20. Veja o passo 2.').toBe(20);
    expect(jogo.situacao, 'Ainda falta uma pastilha.').toBe('jogando');
    expect(jogar(jogo, 1).situacao, 'Sem pastilhas, termine o jogo.').toBe('vitoria');
  });

  it('uma curva pedida cedo demais fica guardada', () => {
    const jogo = jogar(montar(['######', '### ##', '#G  .#', '######']), 'leste', 1, 'norte', 5);
    const dica = 'Ela devia subir na primeira abertura. Veja o passo 3.';
    expect(jogo.jogadores[0]?.posicao, dica).toEqual({ x: 3, y: 1 });
  });

  it('o fantasma anda, e dá meia-volta no beco', () => {
    const jogo = corredor('#G.#F  #');
    const visitadas = Array.from({ length: 12 }, () => coluna(jogar(jogo, 1)));
    expect(visitadas, 'Ele não chegou ao fim do corredor. Veja o passo 4.').toContain(6);
    expect(visitadas, 'Ele não voltou do beco. Veja o passo 4.').toContain(4);
  });

  it('o cronômetro toca uma vez só, no último tique', () => {
    const cronometro = new Cronometro();
    cronometro.ligar(3);
    const toques = [1, 2, 3, 4].map(() => cronometro.passar());
    expect(toques, 'Confira ligar e passar, no passo 5.').toEqual([false, false, true, false]);
  });

  it('o fantasma dá um passo a cada dois tiques', () => {
    const jogo = jogar(corredor('#G.#F         #'), 8);
    expect(coluna(jogo), 'Ligue a espera, e faça-a passar. Veja o passo 5.').toBe(8);
  });

  it('três encontros são a derrota', () => {
    expect(jogar(corredor('#.#G F#'), 300).situacao, 'Veja o passo 6.').toBe('derrota');
  });

  it('quem vem de frente não atravessa o fantasma', () => {
    const jogo = jogar(corredor('#.#GF#'), 'leste', 1);
    expect(vidas(jogo), 'Os dois trocaram de casa sem se tocar. Veja o passo 7.').toBeLessThan(3);
  });

  it('depois de morrer, há três segundos de proteção', () => {
    const jogo = jogar(corredor('#.#GF#'), 25);
    expect(vidas(jogo), 'Só uma vida devia ter ido embora. Veja o passo 8.').toBe(2);
    expect(vidas(jogar(jogo, 15)), 'A proteção não acaba: faça-a passar.').toBe(1);
  });

  it('o cogumelo assusta por dez segundos', () => {
    const jogo = jogar(corredor('#GP#F#.#'), 'leste', 95);
    expect(estado(jogo), 'Confira aoSerComida e assustar, no passo 9.').toBe('assustado');
    expect(estado(jogar(jogo, 10)), 'O susto não acaba. Veja o passo 9.').toBe('perigoso');
  });

  it('o fantasma comido vale 500 e volta em dez segundos', () => {
    const jogo = jogar(corredor('#.#GP F#'), 'leste', 2, 'oeste', 95);
    expect(jogo.pontos, 'São 100 do cogumelo e 500 do fantasma. Veja o passo 10.').toBe(600);
    expect(estado(jogo), 'Ainda é cedo para ele voltar.').toBe('comido');
    expect(estado(jogar(jogo, 6)), 'Ele não voltou. Veja o passo 10.').toBe('perigoso');
  });

  it('no difícil, o fantasma vai para o lado do alvo', () => {
    for (const semente of SEMENTES) {
      const jogo = jogar(corredor('#G   F   .#', Cobaia, semente), 1);
      expect(coluna(jogo), 'A melhor saída é a de menos passos. Veja o passo 11.').toBe(4);
    }
  });

  it('a Alma Penada persegue a capivara', async () => {
    const dica = 'Crie e exporte a classe AlmaPenada, como no passo 12.';
    const modulo = await exigir(import('../model/pacgo/entidades/fantasmas/AlmaPenada'), dica);
    expect(typeof modulo.AlmaPenada, dica).toBe('function');
    for (const semente of SEMENTES) {
      const jogo = jogar(corredor('#G   F   .#', modulo.AlmaPenada, semente), 1);
      expect(coluna(jogo), 'O alvo dela é a posição da presa.').toBe(4);
    }
  });

  it('no difícil, o fantasma assustado foge', () => {
    for (const semente of SEMENTES) {
      const jogo = jogar(corredor('#GP  F   .#', Cobaia, semente), 'leste', 1);
      expect(coluna(jogo), 'Para quem foge, mais passos é melhor. Veja o passo 13.').toBe(6);
    }
  });
});
