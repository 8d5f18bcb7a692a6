import { describe, expect, it } from 'vitest';
import { comando } from '../model/nucleo/Comando';
import { corredor } from './corredor';

describe('o final', () => {
  it('a saída fica fechada enquanto o Wumboss vive', () => {
    const jogo = corredor('>@_w', 'mover oeste');
    expect(jogo.situacao).toBe('jogando');
  });

  it('a saída abre quando o Wumboss cai', () => {
    const jogo = corredor('>@_w');
    for (const inimigo of jogo.sala.inimigos) inimigo.receberDano(99, jogo.heroi, jogo);
    jogo.executar(comando('mover', 'oeste'));
    expect(jogo.situacao).toBe('vitoria');
  });
});
