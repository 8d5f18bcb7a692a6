import { describe, expect, it } from 'vitest';
import type { Submundo } from '../model/wumboss/Submundo';
import { carregarCatalogo } from '../src/wumboss/conteudo';
import { jogar } from './jogar';

/** No desenho, o `*` é a carranca, seja qual for o símbolo dela. */
function comCarranca(desenho: string, ...comandos: string[]): Submundo {
  const simbolo = carregarCatalogo().porId('carranca')?.ficha.simbolo;
  expect(simbolo, "Não achei uma ficha com o id 'carranca' e um símbolo.").toBeDefined();
  return jogar([desenho.replace('*', () => simbolo ?? '')], comandos).partida.jogo;
}

describe('Desafio 22: a carranca', () => {
  it('ela não anda nem ataca por conta própria', () => {
    const { sala } = comCarranca('@_*', 'esperar', 'esperar');
    expect(sala.inimigos[0]?.posicao.x, 'Ela andou. Sobrescreva agir.').toBe(3);
    expect(comCarranca('@*', 'esperar').heroi.vida, 'Ela atacou. Sobrescreva agir.').toBe(10);
  });

  it('ela revida', () => {
    const { heroi } = comCarranca('@*', 'atacar leste');
    expect(heroi.vida, 'Ela revida, com 3 de ataque, e aguenta o primeiro golpe.').toBe(8);
  });

  it('ela segura a grade até cair', () => {
    expect(comCarranca('>@*', 'mover oeste').situacao, 'Ela guarda a saída.').toBe('jogando');
    const { situacao } = comCarranca('>@*', 'atacar leste', 'atacar leste', 'mover oeste');
    expect(situacao, 'Com 4 de vida e 0 de defesa, ela cai em dois golpes.').toBe('vitoria');
  });
});
