import { describe, expect, it } from 'vitest';
import { inundar } from '../model/ervas/inundar';
import { andar, jogoEm, ronda } from './jardim';

describe('Capítulo 26: Ervas e Peste', () => {
  it('a curandeira anda, e o passo barrado não conta', () => {
    const jogo = jogoEm('P01', 'C0E');
    andar(jogo, 'leste', 'leste', 'sul');
    expect(jogo.curandeira.posicao, 'Confira andar, no passo 1.').toEqual({ x: 1, y: 1 });
    expect(jogo.movimentos, 'Esbarrar na parede não conta. Veja o passo 1.').toBe(2);
  });

  it('pisar em uma erva a colhe', () => {
    const jogo = jogoEm('PCCE');
    andar(jogo, 'leste');
    expect(jogo.faltam, 'Devia faltar só uma. Veja o passo 2.').toBe(1);
    expect(jogo.jardim.pecasCom('erva'), 'Retire-a do jardim. Veja o passo 2.').toHaveLength(1);
  });

  it('o portão só dá a vitória depois da última erva', () => {
    const jogo = jogoEm('PCEC');
    andar(jogo, 'leste', 'leste');
    expect(jogo.situacao, 'Ainda falta uma erva. Veja o passo 3.').toBe('jogando');
    andar(jogo, 'leste', 'oeste');
    expect(jogo.situacao, 'O portão devia ter aberto. Veja o passo 3.').toBe('vitoria');
  });

  it('a nuvem vai e volta, e gasta um tique em cada meia-volta', () => {
    expect(ronda(jogoEm('F001PCE'), 7), 'Estas são as colunas. Veja o passo 4.').toBe(
      '1 2 2 1 0 0 1',
    );
  });

  it('pisar na nuvem é derrota', () => {
    const jogo = jogoEm('FPCE');
    andar(jogo, 'oeste');
    expect(jogo.situacao, 'Falta o aoEncontrar da nuvem. Veja o passo 5.').toBe('derrota');
  });

  it('ficar no caminho da nuvem também é', () => {
    const jogo = jogoEm('FPCE');
    jogo.avancar();
    expect(jogo.situacao, 'O tique também causa encontros. Veja o passo 6.').toBe('derrota');
  });

  it('ervas, saídas e outras nuvens barram a nuvem, desde o começo', () => {
    for (const obstaculo of ['C', 'E', 'F']) {
      const dica = `Com "${obstaculo}" à direita, ela começa para a esquerda. Veja o passo 8.`;
      expect(ronda(jogoEm(`0F${obstaculo}1PCE`), 2), dica).toBe('0 0');
    }
    expect(ronda(jogoEm('F0C0PE'), 3), 'Ela passou pela erva. Veja o passo 8.').toBe('1 1 0');
  });

  it('a nuvem avisa em que casa vai entrar', () => {
    const jogo = jogoEm('F01PCE');
    const [nuvem] = jogo.jardim.pecasCom('perigo');
    expect(nuvem?.proximaCasa?.(jogo), 'Veja o passo 9.').toEqual({ x: 1, y: 0 });
    jogo.avancar();
    expect(nuvem?.proximaCasa?.(jogo), 'Ali há parede. Veja o passo 9.').toBeUndefined();
  });

  it('a nuvem presa murcha, e se solta com a colheita', () => {
    const jogo = jogoEm('FCPE');
    const [nuvem] = jogo.jardim.pecasCom('perigo');
    expect(nuvem?.pose, 'Confira aoComecar e estaCercada, no passo 10.').toBe('presa');
    andar(jogo, 'oeste');
    expect(nuvem?.pose, 'Confira aposColheita, no passo 10.').toBe('normal');
  });

  it('a água dobra esquinas, mas não atravessa paredes', () => {
    const molhou = inundar(['01010', '00010'], { x: 0, y: 0 });
    expect(molhou({ x: 2, y: 0 }), 'Espalhe para as 4 vizinhas. Veja o passo 12.').toBe(true);
    expect(molhou({ x: 4, y: 0 }), 'Esta casa está isolada. Veja o passo 12.').toBe(false);
  });

  it('a água enche um mapa de 200 por 200 (passo 14)', () => {
    const mapa = Array.from({ length: 200 }, () => '0'.repeat(198) + '10');
    const molhou = inundar(mapa, { x: 0, y: 0 });
    expect(molhou({ x: 197, y: 199 }), 'A água parou cedo. Veja o passo 14.').toBe(true);
    expect(molhou({ x: 199, y: 0 }), 'Esta casa está isolada. Veja o passo 12.').toBe(false);
  });
});
