import { describe, expect, it } from 'vitest';
import { abrir, abrirSala, dar } from '../../apoio/partidas';

describe('pegar', () => {
  it('é só pisar em cima', () => {
    const { jogo, jogar } = abrirSala('@k');
    jogar('leste');
    expect(jogo.sala.itens).toEqual([]);
    expect(jogo.heroi.mochila.map(({ tipo }) => tipo)).toEqual(['faquinha', 'chave']);
  });

  it('uma arma só vale depois de equipada, o que não gasta o turno', () => {
    const { jogo, jogar } = abrirSala('@e');
    jogar('leste');
    expect(jogo.heroi.ataqueTotal).toBe(2);
    jogar('equipar espada');
    expect(jogo.heroi.ataqueTotal).toBe(4);
    expect(jogo.turno).toBe(1);
  });

  it('armadura e capacete valem na hora e se somam, mas os repetidos não', () => {
    const { jogo, jogar } = abrirSala('@rhrh');
    const defesas = [1, 2, 3, 4].map(() => (jogar('leste'), jogo.heroi.defesaTotal));
    expect(defesas).toEqual([5, 7, 7, 7]);
  });

  it('as pilhas têm 1 ou 2 flechas, e se juntam na mochila', () => {
    const { jogo, jogar } = abrirSala(`@${'f'.repeat(20)}`);
    const pilhas = jogo.sala.itens.map(({ quantidade }) => quantidade);
    expect(new Set(pilhas)).toEqual(new Set([1, 2]));
    jogar('ir 4 1');
    expect(jogo.heroi.procurar('flecha')!.quantidade).toBe(pilhas[0] + pilhas[1] + pilhas[2]);
  });

  it('o cogumelo é comido na hora: vida +3, até o máximo', () => {
    const { jogo, jogar } = abrirSala('@VVV_uu');
    const vidas = [1, 2, 3, 4, 5, 6].map(() => (jogar('leste'), jogo.heroi.vida));
    expect(vidas.slice(3)).toEqual([6, 9, 10]);
    expect(jogo.heroi.procurar('cogumelo')).toBeUndefined();
  });

  it.each([
    ['equipar espada', 'Você não tem Espada na mochila.'],
    ['equipar tocha', 'Não precisa: a Tocha já vale por estar na mochila.'],
    ['beber faquinha', 'Para usar a Faquinha, digite "equipar faquinha".'],
  ])('"%s" é recusado com uma explicação', (comando, motivo) => {
    const { jogo, jogar, mensagens, partida } = abrirSala('@');
    dar(jogo, 'tocha');
    jogar(comando);
    expect(mensagens.at(-1)).toBe(motivo);
    expect(partida.historico).toEqual([]);
  });
});

describe('o elixir', () => {
  it('dá ataque +4 aos golpes dos 5 turnos seguintes, sem gastar o turno', () => {
    const { jogo, jogar } = abrirSala('@');
    dar(jogo, 'elixir');
    jogar('beber elixir');
    expect(jogo.turno).toBe(0);
    const ataques = Array.from({ length: 7 }, () => {
      const ataque = jogo.heroi.ataqueTotal;
      jogar('esperar');
      return ataque;
    });
    expect(ataques).toEqual([6, 6, 6, 6, 6, 2, 2]);
  });

  it('leva mais 10 turnos para encher, e serve de novo', () => {
    const { jogo, jogar, mensagens } = abrirSala('@');
    dar(jogo, 'elixir');
    jogar(`beber elixir${', esperar'.repeat(14)}, beber elixir`);
    expect(mensagens.at(-1)).toBe('O frasco está vazio. Falta 1 turno para ele encher.');
    expect(jogo.heroi.ataqueTotal).toBe(2);
    jogar('esperar, beber elixir');
    expect(jogo.heroi.ataqueTotal).toBe(6);
  });

  it('dois goles não se somam', () => {
    const { jogo, jogar } = abrirSala('@');
    dar(jogo, 'elixir');
    jogar('beber elixir, beber elixir');
    expect(jogo.heroi.ataqueTotal).toBe(6);
  });
});

describe('o veneno', () => {
  const vidas = (desenho: string, comandos: string) => {
    const { jogo, jogar } = abrirSala(desenho);
    dar(jogo, 'armadura');
    return comandos.split(',').map((comando) => (jogar(comando), jogo.heroi.vida));
  };

  it('tira 1 ao entrar e 1 no turno seguinte, apesar da armadura', () => {
    expect(vidas('@V__', 'leste, leste, leste')).toEqual([9, 8, 8]);
  });

  it('se renova enquanto o herói fica na poça, sem se somar', () => {
    expect(vidas('@VV__', 'leste, esperar, leste, leste, leste')).toEqual([9, 8, 7, 6, 6]);
  });

  it('não age quando o turno não passa', () => {
    expect(vidas('@V_', 'leste, norte, olhar, mochila, equipar faquinha, xyz')).toEqual(
      Array(6).fill(9),
    );
  });

  it('pode matar', () => {
    const { jogo, jogar } = abrirSala('@V');
    jogar(`leste${', esperar'.repeat(12)}`);
    expect(jogo).toMatchObject({ situacao: 'derrota', turno: 10 });
    expect(jogo.heroi.algoz).toBe('o Veneno');
  });
});

describe('a visão', () => {
  const alcance = (jogo) => [1, 2, 3, 4, 5, 6, 7, 8].filter((x) => jogo.visao.enxerga({ x, y: 1 }));

  it('tem raio 3, ou 5 com a tocha', () => {
    const { jogo } = abrirSala('@_______');
    expect(alcance(jogo)).toEqual([1, 2, 3, 4]);
    dar(jogo, 'tocha');
    expect(alcance(jogo)).toEqual([1, 2, 3, 4, 5, 6]);
  });

  it('mostra a parede, mas não o que há atrás dela', () => {
    expect(alcance(abrirSala('@P______').jogo)).toEqual([1, 2]);
  });

  it('guarda o terreno já visto, mas não os itens', () => {
    const { jogo, jogar } = abrirSala('e_@_____');
    expect(jogo.visao.itens).toHaveLength(1);
    jogar('leste, leste');
    expect(jogo.visao.enxerga({ x: 1, y: 1 })).toBe(false);
    expect(jogo.visao.conhece({ x: 1, y: 1 })).toBe(true);
    expect(jogo.visao.conhece({ x: 9, y: 1 })).toBe(false);
    expect(jogo.visao.itens).toEqual([]);
  });

  it('o mapa mostra o terreno e os itens da sala, mas não os inimigos', () => {
    const { jogo, jogar } = abrirSala('@m_____eg');
    jogar('leste');
    expect(jogo.visao.conhece({ x: 9, y: 1 })).toBe(true);
    expect(jogo.visao.itens.map(({ tipo }) => tipo)).toEqual(['espada']);
    expect(jogo.visao.inimigos).toEqual([]);
  });

  it('o mapa mostra a planta da caverna, mas não o terreno das salas por visitar', () => {
    const { jogo } = abrir();
    expect(jogo.visao.salas).toHaveLength(1);
    dar(jogo, 'mapa');
    expect(jogo.visao.salas).toHaveLength(10);
    expect(jogo.visao.conhece({ x: 5, y: 5 }, jogo.caverna.sala(2))).toBe(false);
  });
});
