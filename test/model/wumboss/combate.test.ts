import { describe, expect, it } from 'vitest';
import { abrirSala, dar } from '../../apoio/partidas';

describe('as criaturas', () => {
  it.each([
    ['g', 'goblin', 2, 2, 0, 1],
    ['s', 'serpente', 1, 4, 0, 1],
    ['o', 'orc', 4, 6, 3, 2],
    ['c', 'gatinho', 1, 999, 0, 1],
    ['w', 'wumboss', 20, 8, 4, 2],
  ])(
    '"%s" é %s, com vida %i, ataque %i e defesa %i',
    (simbolo, tipo, vida, ataque, defesa, ritmo) => {
      const [inimigo] = abrirSala(`@_${simbolo}`).jogo.sala.inimigos;
      expect(inimigo).toMatchObject({ tipo, vida, ataque, defesa, turnosPorPasso: ritmo });
    },
  );

  it('o herói começa com vida 10, defesa 1 e a faquinha, de ataque 2', () => {
    const { heroi } = abrirSala('@').jogo;
    expect(heroi).toMatchObject({ vida: 10, defesaTotal: 1, ataqueTotal: 2, visao: 3 });
    expect(heroi.arma!.tipo).toBe('faquinha');
  });
});

describe('o dano', () => {
  it('é o ataque menos a defesa', () => {
    const { jogo, jogar } = abrirSala('@s');
    jogar('esperar');
    expect(jogo.heroi.vida).toBe(7);
  });

  it('do herói pode ser 0, e nunca cura o alvo', () => {
    const { jogo, jogar } = abrirSala('@o');
    jogar('leste');
    expect(jogo.sala.inimigos[0].vida).toBe(4);
    expect(jogo.turno).toBe(1);
  });

  it('de um inimigo é pelo menos 1', () => {
    const { jogo, jogar } = abrirSala('@g');
    dar(jogo, 'armadura', 'capacete');
    jogar('esperar');
    expect(jogo.heroi.vida).toBe(9);
  });
});

describe('atacar', () => {
  it.each(['mover leste', 'atacar leste', 'atacar 2 1'])(
    '"%s" acerta e gasta o turno',
    (comando) => {
      const { jogo, jogar } = abrirSala('@g__>');
      jogar(comando);
      expect(jogo.sala.inimigos).toEqual([]);
      expect(jogo).toMatchObject({ turno: 1, inimigosDerrotados: 1 });
      expect(jogo.heroi).toMatchObject({ posicao: { x: 1, y: 1 }, vida: 10 });
    },
  );

  it.each([
    'atacar 3 1',
    'atacar 2 2',
    'atacar leste',
    'atacar 2 1',
    'atacar 1 1',
    'atacar 99 99',
    'atacar sul',
  ])('"%s" sem ninguém ao alcance é recusado e não gasta o turno', (comando) => {
    const { jogo, jogar, mensagens } = abrirSala('@_g _g_');
    const antes = jogo.resumir();
    jogar(comando);
    expect(jogo.resumir()).toEqual(antes);
    expect(mensagens.at(-1)).toMatch(/não alcança|Não há inimigo/);
  });

  it('um inimigo derrotado deixa de 0 a 2 flechas onde caiu', () => {
    const quantidades = new Set();
    for (let i = 0; i < 40; i++) {
      const { jogo, jogar } = abrirSala('@g>', { semente: `queda-${i}` });
      jogar('leste');
      const { itens } = jogo.sala.celula({ x: 2, y: 1 });
      expect(itens.every(({ tipo }) => tipo === 'flecha')).toBe(true);
      quantidades.add(itens[0]?.quantidade ?? 0);
    }
    expect(quantidades).toEqual(new Set([0, 1, 2]));
  });
});

describe('o arco', () => {
  const comArco = (desenho: string, flechas = 1) => {
    const partida = abrirSala(desenho);
    dar(partida.jogo, 'arco', ...Array(flechas).fill('flecha'));
    partida.jogar('equipar arco');
    return partida;
  };

  it('tem ataque 5, acerta a 2 passos e gasta uma flecha', () => {
    const { jogo, jogar } = comArco('@_o', 2);
    jogar('atacar leste');
    expect(jogo.sala.inimigos[0].vida).toBe(2);
    expect(jogo.heroi.procurar('flecha')!.quantidade).toBe(1);
    expect(jogo.turno).toBe(1);
  });

  it('acerta na diagonal, que são 2 passos', () => {
    const { jogo, jogar } = comArco('@_ _g');
    jogar('atacar 2 2');
    expect(jogo.situacao).toBe('vitoria');
  });

  it.each([
    ['a 3 passos', '@__g', 'atacar 4 1'],
    ['a 3 passos, em L', '@__ __g', 'atacar 3 2'],
    ['através de uma parede', '@Pg', 'atacar 3 1'],
    ['pela fresta entre duas quinas', '@P Pg', 'atacar 2 2'],
  ])('não acerta %s, nem gasta a flecha', (_, desenho, comando) => {
    const { jogo, jogar } = comArco(desenho);
    jogar(comando);
    expect(jogo.turno).toBe(0);
    expect(jogo.heroi.procurar('flecha')!.quantidade).toBe(1);
  });

  it('sem flechas não ataca, nem de perto', () => {
    const { jogo, jogar, mensagens } = comArco('@o');
    jogar('leste, leste');
    expect(jogo.turno).toBe(1);
    expect(jogo.heroi.procurar('flecha')).toBeUndefined();
    expect(mensagens.at(-1)).toContain('Não há munição para o Arco');
  });
});

describe('a previsão', () => {
  it('diz o dano nos dois sentidos, sem mudar nada', () => {
    const { jogo } = abrirSala('@w');
    dar(jogo, 'armadura');
    const antes = jogo.resumir();
    expect(jogo.prever(jogo.sala.inimigos[0])).toMatchObject({
      danoCausado: 0,
      danoSofrido: 3,
      alcanca: true,
      haRevide: true,
    });
    expect(jogo.resumir()).toEqual(antes);
  });

  it('manda fugir de quem a arma não fere, e diz o que feriria', () => {
    const { mensagens } = abrirSala('@__o');
    expect(mensagens.at(-1)).toBe(
      'A Faquinha não fere o Orc. Por ora, fuja! O que fere: a Faquinha com o Elixir (3 de dano), ' +
        'o Arco (2 de dano) ou a Espada (1 de dano).',
    );
  });

  it('aponta o que já está na mochila, e não um arco sem flechas', () => {
    const { jogo, jogar, mensagens } = abrirSala('@o');
    dar(jogo, 'espada', 'arco');
    jogar('leste');
    expect(mensagens).toContain('A Faquinha não fere o Orc. Use a Espada (1 de dano).');
  });
});

describe('o fim', () => {
  it('a vida não fica negativa, e depois da derrota nada se mexe', () => {
    const { jogo, jogar, partida } = abrirSala('o@o ___ __g');
    const golpes: number[] = [];
    partida.observar('golpeou', ({ dano }) => golpes.push(dano));
    jogar('esperar');
    const noFim = jogo.resumir();
    expect(noFim.situacao).toBe('derrota');
    expect(jogo.heroi).toMatchObject({ vida: 0, algoz: 'o Orc' });
    expect(noFim.entidades).toContainEqual({ tipo: 'goblin', x: 3, y: 3, vida: 2 });
    jogar('sul, esperar, atacar leste, equipar faquinha');
    expect(jogo.resumir()).toEqual(noFim);
    expect(golpes).toEqual([5, 5]);
  });

  it('pisar na saída vence na hora, antes que o veneno aja', () => {
    const { jogo, jogar } = abrirSala('@V>');
    jogar('leste, leste, oeste');
    expect(jogo).toMatchObject({ situacao: 'vitoria', turno: 2 });
    expect(jogo.heroi).toMatchObject({ vida: 9, posicao: { x: 3, y: 1 } });
  });

  it('uma sala sem saída é vencida quando cai o último inimigo', () => {
    const { jogo, jogar } = abrirSala('g@g');
    jogar('leste');
    expect(jogo.situacao).toBe('jogando');
    jogar('oeste');
    expect(jogo.situacao).toBe('vitoria');
  });

  it('uma sala com saída só é vencida nela, mesmo com inimigos vivos', () => {
    const limpa = abrirSala('g@>');
    limpa.jogar('oeste');
    expect(limpa.jogo.situacao).toBe('jogando');
    const cheia = abrirSala('g@>');
    cheia.jogar('leste');
    expect(cheia.jogo.situacao).toBe('vitoria');
    expect(cheia.jogo.heroi.vida).toBe(10);
  });
});
