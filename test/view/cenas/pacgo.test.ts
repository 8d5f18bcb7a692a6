import { describe, expect, it } from 'vitest';
import { desenharEmTexto } from '../../../view/pacgo/texto/desenharEmTexto';
import { Deslize } from '../../../view/pacgo/cena/Deslize';
import { poderAVista } from '../../../view/pacgo/cena/figurino';
import { semCores } from '../../../view/comum/texto/cores';
import { corredor, jogar } from '../../model/pacgo/apoio';

describe('o PacGo na tela', () => {
  it('as paredes ficam vermelhas por 7 s, piscam cinco vezes, e voltam ao azul', () => {
    const jogo = jogar(corredor('#GP#.#'), 'leste');
    const cor = () => (poderAVista(jogar(jogo, 1)) ? 'v' : 'a');
    const cores = Array.from({ length: 102 }, cor).join('');
    expect(cores).toBe(`${'v'.repeat(70)}${'aaavvv'.repeat(5)}aa`);
  });

  it('quem atravessa a borda desliza de fora para dentro, e não pelo labirinto inteiro', () => {
    const jogo = corredor('G .  ');
    const deslize = new Deslize(jogo.jogadores[0]!);
    deslize.acompanhar(jogar(jogo, 'oeste', 1).turno);
    expect([1, 1.5, 2, 3].map((instante) => deslize.onde(instante).x)).toEqual([5, 4.5, 4, 4]);
    expect(deslize.espelhado).toBe(true);
  });

  it('quem morre reaparece no início, sem deslizar', () => {
    const jogo = corredor('#.#G  F#');
    const deslize = new Deslize(jogo.jogadores[0]!);
    deslize.acompanhar(jogar(jogo, 'leste', 1).turno);
    deslize.acompanhar(jogar(jogo, 1).turno);
    expect(deslize.onde(2)).toEqual({ x: 3, y: 1 });
  });

  it('o texto mostra o susto por uma letra, e não só pela cor', () => {
    const texto = desenharEmTexto(jogar(corredor('#GP.#F#'), 'leste', 1), semCores);
    expect(texto).toContain('# G.#f#\n#######\nPontos: 100 · Vidas: 3 · Faltam: 1');
  });
});
