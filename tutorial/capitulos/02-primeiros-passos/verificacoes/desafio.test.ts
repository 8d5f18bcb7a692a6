import { describe, expect, it } from 'vitest';
import { apertar, heroi } from './olhar';

const inicio = heroi();

function passearEVoltar(...setas: string[]): void {
  for (const seta of setas) apertar(seta);
  expect(apertar('v'), "Não há nada combinado para a tecla 'v'.").toBe(true);
}

describe('Desafio: o caminho de volta', () => {
  it('a tecla V devolve o herói à casa em que ele começou', () => {
    passearEVoltar('direita', 'direita', 'cima');
    const dica =
      'O herói não voltou. Mude as variáveis, sem repetir o let, e desenhe tudo de novo.';
    expect(heroi().coluna, `Olhei a coluna. ${dica}`).toBe(inicio.coluna);
    expect(heroi().linha, `Olhei a linha. ${dica}`).toBe(inicio.linha);
  });

  it('depois de voltar, ele continua dali', () => {
    passearEVoltar('esquerda', 'baixo', 'baixo');
    apertar('direita');
    const dica = 'Voltar é mudar as variáveis, e não só o desenho.';
    expect(heroi().coluna, dica).toBe(inicio.coluna + 1);
    expect(heroi().linha, dica).toBe(inicio.linha);
  });
});
