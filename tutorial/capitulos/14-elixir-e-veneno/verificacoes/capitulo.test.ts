import { describe, expect, it } from 'vitest';
import { corredor, item } from './arena';

function comElixir(): ReturnType<typeof corredor> {
  const arena = corredor('_');
  arena.heroi.guardar(item('p', 2));
  return arena;
}

describe('Elixir e veneno', () => {
  it('o veneno fere na poça e mais uma vez depois, mesmo com armadura', () => {
    const { heroi, teclar } = corredor('_V__');
    heroi.guardar(item('r', 1));
    const danos = [...'→.→→.'].map((tecla) => {
      const antes = heroi.vida;
      teclar(tecla);
      return antes - heroi.vida;
    });
    const dica = 'Entrei na poça, esperei, saí, andei e esperei. Veja os passos 1, 6 e 13.';
    expect(danos, dica).toEqual([1, 1, 1, 0, 0]);
  });

  it('o elixir aumenta o ataque por 5 turnos', () => {
    const { heroi, teclar } = comElixir();
    const normal = heroi.ataqueTotal;
    teclar('1....');
    const dica = 'A fúria deve valer até o quinto turno. Veja os passos 2 e 5.';
    expect(heroi.ataqueTotal, dica).toBeGreaterThan(normal);
    teclar('.');
    expect(heroi.ataqueTotal, 'A fúria não passou. Veja sentirOTempo, no passo 5.').toBe(normal);
  });

  it('o frasco fica vazio e se enche sozinho', () => {
    const { heroi, teclar } = comElixir();
    const normal = heroi.ataqueTotal;
    teclar('1.....1');
    expect(heroi.ataqueTotal, 'Consegui beber do frasco vazio. Veja o passo 7.').toBe(normal);
    const frasco = heroi.procurar('elixir');
    expect(frasco?.pose, 'O frasco deve parecer vazio. Veja o passo 8.').toBe('vazio');
    expect(frasco?.turnosDeEspera, 'Devem faltar 10 turnos. Veja os passos 7 e 8.').toBe(10);
    teclar('..........1');
    const dica = 'Depois da espera, o frasco deve estar cheio. Veja o passo 7.';
    expect(heroi.ataqueTotal, dica).toBeGreaterThan(normal);
  });

  it('um efeito vale para qualquer criatura', () => {
    const { jogo, heroi, teclar } = corredor('_VPo');
    teclar('→');
    const [efeito] = heroi.efeitos ?? [];
    expect(efeito, 'A poça não deixou um efeito no herói. Veja os passos 4 a 6.').toBeDefined();
    const [orc] = jogo.sala.inimigos;
    if (efeito) orc?.receberEfeito(Reflect.construct(efeito.constructor, []));
    teclar('.');
    const dica = 'Envenenei um orc, e ele não perdeu vida. Veja turno.ts, no passo 5.';
    expect(orc && orc.vidaMaxima - orc.vida, dica).toBe(1);
  });

  it('cada terreno diz por que não deixa passar', () => {
    const { jogo, heroi, teclar } = corredor('_>');
    const motivo = (x: number): string | undefined =>
      jogo.sala.celula({ x, y: 1 }).terreno.impedimento?.(heroi);
    expect(motivo(0), 'A parede deve dar um motivo. Veja os passos 9 a 12.').toBeDefined();
    expect(motivo(1), 'O chão não impede ninguém. Veja o passo 12.').toBeUndefined();
    teclar('←→');
    expect(heroi.posicao.x, 'Sem a chave, não há por onde ir. Veja o passo 12.').toBe(1);
    heroi.guardar(item('k', 1));
    teclar('→');
    expect(jogo.situacao, 'Pisar na saída deve dar a vitória. Veja o passo 13.').toBe('vitoria');
  });

  it('um terreno que o jogo nunca viu funciona sem nenhum if novo', () => {
    const { jogo, teclar } = corredor('__');
    const { terreno } = jogo.sala.celula({ x: 2, y: 1 });
    expect(typeof terreno, 'O terreno ainda é uma letra. Veja o passo 11.').toBe('object');
    const chamadas: string[] = [];
    terreno.aoPisar = () => chamadas.push('aoPisar');
    terreno.aCadaTurno = () => chamadas.push('aCadaTurno');
    teclar('→.');
    const dica = 'A criatura deve avisar o terreno ao chegar e a cada turno. Veja o passo 13.';
    expect(chamadas, dica).toEqual(['aoPisar', 'aCadaTurno', 'aCadaTurno']);
  });

  it('os inimigos não pisam na poça', () => {
    const { jogo, teclar } = corredor('__V_g');
    teclar('...');
    const dica = 'O goblin deve andar até a beira da poça e parar. Veja o passo 14.';
    expect(jogo.sala.inimigos[0]?.posicao.x, dica).toBe(4);
  });
});
