import { describe, expect, it } from 'vitest';
import { apertar, heroi, HEROIS, palco } from './olhar';

function conferirSeta(seta: string, dx: number, dy: number, dica: string): void {
  const antes = heroi();
  apertar(seta);
  expect(heroi().coluna, `Apertei "${seta}" e olhei a coluna. ${dica}`).toBe(antes.coluna + dx);
  expect(heroi().linha, `Apertei "${seta}" e olhei a linha. ${dica}`).toBe(antes.linha + dy);
}

describe('Primeiros passos', () => {
  it('a seta para a direita leva o herói uma casa para a direita', () => {
    conferirSeta('direita', 1, 0, 'Veja o passo 2.');
  });

  it('o herói anda sem deixar rastro', () => {
    conferirSeta('direita', 1, 0, 'Veja o passo 2.');
    const copias = palco.figuras.filter(({ figura }) => HEROIS.includes(figura)).length;
    expect(copias, 'Contei os heróis. Limpe o palco antes de desenhar. Veja o passo 3.').toBe(1);
  });

  it('a seta para a esquerda o traz de volta', () => {
    conferirSeta('esquerda', -1, 0, 'Veja o passo 4.');
  });

  it('ele também sobe e desce', () => {
    conferirSeta('cima', 0, -1, 'A linha cresce para baixo. Veja o passo 6.');
    conferirSeta('baixo', 0, 1, 'A linha cresce para baixo. Veja o passo 6.');
  });

  it('o nome vai junto', () => {
    conferirSeta('direita', 1, 0, 'Veja o passo 2.');
    const { coluna, linha } = heroi();
    const nome = palco.textos.find((texto) => texto.coluna === coluna && texto.linha === linha - 1);
    expect(nome, 'O nome deve ser escrito dentro de desenharTudo. Veja o passo 1.').toBeDefined();
  });
});
