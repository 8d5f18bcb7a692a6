import { describe, expect, it } from 'vitest';
import type { Submundo } from '../model/wumboss/Submundo';
import { limparPalco, type Casa } from '../view/palco';
import { criatura, montarJogo } from './montar';
import { apertar, ha, heroi, palco } from './olhar';

const retrato = (): string => JSON.stringify([palco.figuras, palco.barras, palco.placar]);

function temAnuncio(jogo: Submundo): boolean {
  limparPalco();
  jogo.mostrar();
  return palco.anuncio !== undefined;
}

function alcanca(figura: string, casa: Casa, vistas = new Set<string>()): boolean {
  const { coluna, linha } = casa;
  if (ha(figura, casa)) return true;
  if (!ha('chao', casa) || vistas.has(`${coluna},${linha}`)) return false;
  vistas.add(`${coluna},${linha}`);
  return [-1, 1]
    .flatMap((d) => [
      { coluna: coluna + d, linha },
      { coluna, linha: linha + d },
    ])
    .some((vizinha) => alcanca(figura, vizinha, vistas));
}

describe('A chave e a saída', () => {
  it('na sua sala, o herói alcança a chave e a saída, que começa fechada', () => {
    expect(alcanca('saida', heroi()), 'Não achei caminho até um > na planta. Veja o passo 3.').toBe(
      true,
    );
    expect(alcanca('chave', heroi()), 'Não achei caminho até uma chave. Veja o passo 4.').toBe(
      true,
    );
    expect(alcanca('saida/fechada', heroi()), 'Falta a grade na saída. Veja o passo 5.').toBe(true);
  });

  it('o Enter começa um jogo novo em folha', () => {
    const inicio = retrato();
    for (const tecla of ['cima', 'direita', ...Array(20).fill('espaco')]) apertar(tecla);
    expect(apertar('enter'), "Não há nada combinado para 'enter'. Veja o passo 6.").toBe(true);
    const dica = 'Alguma coisa ficou como estava na partida anterior. Veja o passo 7.';
    expect(retrato() === inicio, dica).toBe(true);
  });

  it('ficar sem vida é a derrota, e depois dela nada se mexe', () => {
    const jogo = montarJogo('___', criatura(9, 20, 0, 1));
    expect(jogo.situacao, 'Olhei a situação de um jogo novo. Veja o passo 1.').toBe('jogando');
    jogo.esperar();
    expect(jogo.situacao, 'O herói ficou sem vida. Veja o passo 1.').toBe('derrota');
    expect(temAnuncio(jogo), 'Falta anunciar a derrota. Veja o passo 1.').toBe(true);
    jogo.mover('leste');
    jogo.esperar();
    expect(jogo.turno, 'Os turnos continuam passando depois do fim. Veja o passo 2.').toBe(1);
  });

  it('sem a chave, a saída não deixa passar', () => {
    const jogo = montarJogo('_>');
    jogo.mover('leste');
    expect(jogo.heroi.posicao.x, 'O herói entrou na saída sem a chave. Veja o passo 5.').toBe(0);
    expect(jogo.situacao, 'Sem a chave, o jogo continua. Veja o passo 5.').toBe('jogando');
  });

  it('pegar a chave e chegar à saída é a vitória', () => {
    const jogo = montarJogo('_k>');
    jogo.mover('leste');
    expect(jogo.temChave, 'Pisei na chave, e temChave não virou true. Veja o passo 4.').toBe(true);
    expect(temAnuncio(jogo), 'Há um anúncio com o jogo em andamento. Veja o passo 3.').toBe(false);
    expect(ha('chave', { coluna: 1, linha: 0 }), 'A chave ficou no chão. Veja o passo 4.').toBe(
      false,
    );
    jogo.mover('leste');
    expect(jogo.situacao, 'Cheguei à saída com a chave. Veja o passo 3.').toBe('vitoria');
    expect(temAnuncio(jogo), 'Falta anunciar a vitória. Veja o passo 3.').toBe(true);
  });
});
