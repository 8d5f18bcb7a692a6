import { describe, expect, it } from 'vitest';
import { apertar, ha } from './olhar';

function conferirTochas(lembrete: string): void {
  for (let coluna = 0; coluna <= 10; coluna++) {
    const impar = coluna % 2 === 1;
    const dica = `${impar ? 'Falta' : 'Sobra'} uma tocha na coluna ${coluna}, linha 0. ${lembrete}`;
    expect(ha('tocha', { coluna, linha: 0 }), dica).toBe(impar);
  }
}

describe('Desafio: tochas na parede', () => {
  it('na parede de cima há uma tocha em cada coluna ímpar, e só nelas', () => {
    conferirTochas('As colunas ímpares são 1, 3, 5, 7 e 9.');
  });

  it('as tochas continuam lá quando o herói anda', () => {
    apertar('direita');
    conferirTochas('O que não é desenhado por desenharTudo some no primeiro passo.');
  });
});
