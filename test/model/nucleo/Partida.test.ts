import { describe, expect, it } from 'vitest';
import { comando } from '../../../model/nucleo/Comando';
import { Jogo } from '../../../model/nucleo/Jogo';
import { Partida } from '../../../model/nucleo/Partida';
import { abrirSala } from '../../apoio/partidas';

/** Um jogo em tempo real, sem geometria nenhuma: acaba no terceiro tique. */
class Contagem extends Jogo<{ tique: number }> {
  executar = () => true;
  resumir = () => ({ jogo: 'contagem', situacao: this.situacao, turno: this.turno, entidades: [] });
  override avancar() {
    this.anunciar('tique', ++this.turno);
    if (this.turno === 3) this.terminar('vitoria');
    return true;
  }
}

describe('Partida', () => {
  it('só publica os eventos com a jogada completa, na ordem em que aconteceram', () => {
    const { partida, jogo, jogar } = abrirSala('@_g');
    const vistos: unknown[] = [];
    for (const tipo of ['andou', 'golpeou', 'mudou'] as const) {
      partida.observar(tipo, () => vistos.push([tipo, jogo.turno, jogo.heroi.vida]));
    }
    jogar('leste');
    expect(vistos).toEqual([
      ['andou', 1, 9],
      ['golpeou', 1, 9],
      ['mudou', 1, 9],
    ]);
  });

  it('guarda no histórico só o que mudou o jogo', () => {
    const { partida, jogar } = abrirSala('@__');
    jogar('norte, olhar, leste, equipar faquinha, mochila, blá');
    expect(partida.historico).toEqual([
      { turno: 0, comando: comando('mover', 'leste') },
      { turno: 1, comando: comando('equipar', 'faquinha') },
    ]);
  });

  it('para de avisar quem cancela a inscrição, e todos ao encerrar', () => {
    const { partida, jogar } = abrirSala('@');
    const contagem = [0, 0];
    const cancelar = partida.observar('mudou', () => contagem[0]++);
    partida.observar('mudou', () => contagem[1]++);
    jogar('esperar');
    cancelar();
    jogar('esperar');
    partida.encerrar();
    jogar('esperar');
    expect(contagem).toEqual([1, 2]);
  });

  it('serve a um jogo em tempo real, e para os tiques no fim', () => {
    const partida = new Partida(new Contagem());
    const vistos: unknown[] = [];
    partida.observar('tique', (n) => vistos.push(n));
    partida.observar('terminou', ({ situacao }) => vistos.push(situacao));
    for (let i = 0; i < 5; i++) partida.avancar();
    expect(vistos).toEqual([1, 2, 3, 'vitoria']);
  });
});
