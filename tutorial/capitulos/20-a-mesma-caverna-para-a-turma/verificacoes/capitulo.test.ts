import { describe, expect, it } from 'vitest';
import { comando } from '../model/nucleo/Comando';
import { Sorteio } from '../model/nucleo/Sorteio';
import type { PartidaDoSubmundo } from '../model/wumboss/Submundo';
import { montarPartida } from '../src/wumboss/montarPartida';
import { partidaEm } from './montar';

function dezNumeros(semente: string): number[] {
  const sorteio = new Sorteio(semente);
  return Array.from({ length: 10 }, () => sorteio.inteiro(1, 1_000_000));
}

/** A caverna inteira em um texto: cada sala, com o seu lugar e tudo o que há nela. */
function cavernaDe(semente: string): string {
  const { salas } = montarPartida(semente).jogo.caverna;
  return JSON.stringify(
    salas.map(({ nome, lugar, ocupantes }) => [
      nome,
      lugar,
      ocupantes.map(({ tipo, posicao }) => [tipo, posicao]),
    ]),
  );
}

/** Derrota, um por vez, muitos goblins, e conta as flechas que cada um deixa cair. */
function flechasQueCaem({ jogo }: PartidaDoSubmundo): number[] {
  return Array.from({ length: 40 }, () => {
    const goblin = jogo.fabrica.criar('goblin', 'inimigo');
    jogo.fazerSurgir(goblin, { x: 2, y: 1 });
    for (let golpes = 0; goblin.viva && golpes < 100; golpes++) jogo.heroi.atacar(goblin, jogo);
    return jogo.sala.itens.reduce((soma, { quantidade }) => soma + quantidade, 0);
  });
}

describe('A mesma caverna para a turma', () => {
  it('o resumo traz o herói e depois o resto, em ordem de leitura', () => {
    const { jogo } = partidaEm('a', '_e_', 'g_@');
    expect(jogo.resumir, 'Falta o método resumir no Submundo. Veja o passo 2.').toBeDefined();
    expect(jogo.resumir().entidades, 'Confira o método resumir, no passo 2.').toEqual([
      { tipo: 'heroi', x: 3, y: 2, vida: jogo.heroi.vida },
      { tipo: 'espada', x: 2, y: 1, quantidade: 1 },
      { tipo: 'goblin', x: 1, y: 2, vida: jogo.sala.inimigos[0]?.vida },
    ]);
  });

  it('a mesma semente dá os mesmos números, e outra dá outros', () => {
    const [tatu, deNovo, sapo] = ['tatu', 'tatu', 'sapo'].map((s) => dezNumeros(s).join());
    expect(tatu === deNovo, 'O método inteiro deve usar o gerador. Veja o passo 3.').toBe(true);
    expect(tatu === sapo, 'O gerador deve nascer da semente. Veja o passo 3.').toBe(false);
  });

  it('a fábrica de entidades usa o sorteio que recebeu', () => {
    const sortear = (): string => {
      const { fabrica } = partidaEm('a', '@').jogo;
      const etapa = { profundidade: 10, ataque: 10 };
      return Array.from({ length: 60 }, () => [
        fabrica.sortear('inimigo', etapa)?.tipo,
        fabrica.criar('flecha', 'item').quantidade,
      ]).join();
    };
    const dica = 'Duas fábricas com a mesma semente discordaram. Veja os passos 3 e 4.';
    expect(sortear() === sortear(), dica).toBe(true);
  });

  it('as flechas que caem saem do sorteio da partida', () => {
    const [uma, outra] = ['a', 'a'].map((s) => flechasQueCaem(partidaEm(s, '@_')).join());
    expect(uma === outra, 'O Inimigo deve usar jogo.sorteio. Veja o passo 6.').toBe(true);
  });

  it('a mesma semente dá a mesma caverna, e outra dá outra', () => {
    const [tatu, sapo, deNovo] = ['tatu-427', 'sapo-100', 'tatu-427'].map(cavernaDe);
    const dica = 'O Sorteio deve nascer dentro de montarPartida. Veja os passos 4 e 5.';
    expect(tatu === deNovo, dica).toBe(true);
    expect(tatu === sapo, 'montarPartida deve usar a semente recebida. Veja o passo 7.').toBe(
      false,
    );
  });

  it('o histórico guarda só o que mudou o jogo, e repete a partida', () => {
    const [partida, gemea] = [partidaEm('a', '@f?_'), partidaEm('a', '@f?_')];
    expect(partida.historico, 'Falta o historico na Partida. Veja o passo 8.').toBeDefined();
    partida.executar(comando('mover', 'leste'));
    partida.executar(comando('olhar'));
    partida.executar(comando('mover', 'norte'));
    partida.executar(comando('esperar'));
    const lances = partida.historico.map((lance) => `${lance.turno} ${lance.comando.verbo}`);
    const dica = 'Entra só o que mudou o jogo, com o turno de antes da jogada. Veja o passo 8.';
    expect(lances, dica).toEqual(['0 mover', '1 esperar']);
    for (const lance of partida.historico) gemea.executar(lance.comando);
    expect(gemea.jogo.resumir(), 'A repetição deu outro resultado.').toEqual(
      partida.jogo.resumir(),
    );
  });
});
