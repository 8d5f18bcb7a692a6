import { describe, expect, it } from 'vitest';
import { botoesDoEspaco } from '../../../controller/espaco/botoesDoEspaco';
import { VERBOS_DO_ESPACO } from '../../../controller/espaco/verbosDoEspaco';
import { Interpretador } from '../../../controller/Interpretador';
import { escreverComando } from '../../../model/nucleo/Comando';

const ler = (texto: string) =>
  escreverComando(new Interpretador(VERBOS_DO_ESPACO).interpretar(texto));

describe('os comandos de uma nave', () => {
  it.each([
    ['Girar para a ESQUERDA', 'girar esquerda'],
    ['mover leste', 'girar direita'],
    ['left', 'girar esquerda'],
    ['mover norte', 'acelerar'],
    ['cima', 'acelerar'],
    ['sul', 'parar tudo'],
    ['parar de acelerar', 'parar motor'],
    ['disparar', 'atirar'],
  ])('lê "%s" como "%s"', (texto, comando) => expect(ler(texto)).toBe(comando));

  it('explica o que falta', () => {
    expect(() => ler('girar')).toThrow('"girar esquerda" ou "girar direita"');
    expect(() => ler('parar já')).toThrow('motor, giro');
  });

  it('saem dos dois lados do teclado, um para cada pessoa', () => {
    const teclas = (pessoas: 1 | 2, jogador: number) =>
      botoesDoEspaco(pessoas).flatMap((botao) => (botao.jogador === jogador ? botao.teclas : []));
    expect(teclas(2, 1).join(' ')).toBe('KeyA KeyD KeyW Space ShiftLeft KeyS');
    expect(teclas(2, 2).join(' ')).toBe(
      'ArrowLeft ArrowRight ArrowUp Enter ShiftRight NumpadEnter ArrowDown',
    );
    expect(teclas(1, 1).sort()).toEqual([...teclas(2, 1), ...teclas(2, 2)].sort());
    for (const { comando, aoSoltar = comando } of botoesDoEspaco(2)) {
      expect([ler(comando), ler(aoSoltar)]).toEqual([comando, aoSoltar]);
    }
  });
});
