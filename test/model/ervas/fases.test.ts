import { describe, expect, it } from 'vitest';
import { ErvasEPeste } from '../../../model/ervas/ErvasEPeste';
import { FASES } from '../../../src/ervas/conteudo';
import { jogar, PECAS } from './apoio';
import { SOLUCOES } from './solucoes';

/** Dois passos em 600 ms é o ritmo de quem aperta as teclas com calma. */
const PASSOS_POR_TIQUE = 2;

describe.each(Object.entries(SOLUCOES))('a fase "%s"', (nome, solucao) => {
  const fase = FASES.find((uma) => uma.nome === nome);
  const comecar = (): ErvasEPeste => new ErvasEPeste(fase?.abrir() ?? [], PECAS);

  it('pode ser vencida na meta, em ritmo de gente, com as nuvens andando', () => {
    const rajadas = solucao.split('|').map((passos) => passos.length);
    expect(Math.max(...rajadas)).toBeLessThanOrEqual(PASSOS_POR_TIQUE);
    const jogo = comecar();
    jogar(jogo, solucao);
    expect([jogo.situacao, jogo.movimentos]).toEqual(['vitoria', fase?.meta]);
  });

  it('deixa pensar à vontade antes do primeiro passo', () => {
    const jogo = comecar();
    jogar(jogo, '|'.repeat(200));
    expect(jogo.situacao).toBe('jogando');
  });
});
