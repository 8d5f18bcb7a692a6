import { describe, expect, it } from 'vitest';
import { abrirSala, dar } from '../../../apoio/partidas';

describe('esqueleto', () => {
  it('mira por um turno, anuncia a linha e acerta quem fica nela', () => {
    const { jogo, jogar, mensagens } = abrirSala('@__é ____');
    const [esqueleto] = jogo.sala.inimigos;
    jogar('esperar');
    expect(esqueleto.pose).toBe('mirando');
    expect(esqueleto.casasAmeacadas).toEqual([3, 2, 1].map((x) => ({ x, y: 1 })));
    expect(mensagens.at(-1)).toContain('Saia da linha de tiro');
    expect(jogo.heroi.vida).toBe(10);
    jogar('esperar');
    expect([jogo.heroi.vida, esqueleto.pose]).toEqual([7, 'normal']);
  });

  it('erra quem dá um passo para o lado', () => {
    const { jogo, jogar, mensagens } = abrirSala('@__é ____');
    jogar('esperar, sul');
    expect(jogo.heroi.vida).toBe(10);
    expect(mensagens.at(-1)).toContain('passa zunindo');
  });

  it('não mira em quem não tem para onde se esquivar', () => {
    const { jogo, jogar } = abrirSala('@__é');
    jogar('esperar');
    expect(jogo.sala.inimigos[0]).toMatchObject({ pose: 'normal', posicao: { x: 3, y: 1 } });
  });

  it('acerta o inimigo que entra na frente', () => {
    const { jogo, jogar } = abrirSala('@__é _Pg_');
    const goblin = jogo.sala.inimigos[1];
    goblin.alerta = true;
    jogar('esperar, esperar');
    expect([goblin.viva, jogo.heroi.vida]).toEqual([false, 10]);
  });
});

describe('ratazana', () => {
  it('morde, foge por três turnos e volta para morder de novo', () => {
    const { jogo, jogar } = abrirSala('@ã_____');
    const [ratazana] = jogo.sala.inimigos;
    const passos = Array.from({ length: 8 }, () => {
      jogar('esperar');
      return `${ratazana.posicao.x}:${jogo.heroi.vida}`;
    });
    expect(passos.join(' ')).toBe('2:8 3:8 4:8 5:8 4:8 3:8 2:8 2:6');
  });

  it('não chega a morder quem espera e ataca primeiro', () => {
    const { jogo, jogar } = abrirSala('@_ã____');
    jogar(`esperar, leste, ${'esperar, '.repeat(5)} leste`);
    expect([jogo.situacao, jogo.heroi.vida]).toEqual(['vitoria', 10]);
  });
});

describe('vespa', () => {
  it('cruza ilesa o poço e o veneno que barram um goblin', () => {
    const [vespa, goblin] = ['@Vçê', '@Vçg'].map((desenho) => {
      const { jogo, jogar } = abrirSala(desenho);
      jogar('esperar, esperar');
      return jogo.sala.inimigos[0];
    });
    expect([vespa.posicao.x, vespa.vida, goblin.posicao.x]).toEqual([2, 1, 4]);
  });

  it('envenena com a picada, mesmo quem usa armadura', () => {
    const { jogo, jogar } = abrirSala('@ê>');
    dar(jogo, 'armadura');
    jogar('esperar, leste, esperar, esperar');
    expect(jogo.heroi.vida).toBe(7);
  });
});

describe('gosma', () => {
  it('parte-se em duas gosminhas, longe do herói, e a sala ainda não está vencida', () => {
    const { jogo, jogar } = abrirSala('___ @ó_ ___');
    dar(jogo, 'espada');
    jogar('equipar espada, leste');
    expect(jogo.sala.inimigos.map(({ tipo }) => tipo)).toEqual(['gosminha', 'gosminha']);
    expect(jogo.sala.celula({ x: 2, y: 2 }).criatura).toBeUndefined();
    expect([jogo.situacao, jogo.heroi.vida]).toEqual(['jogando', 10]);
  });

  it('deixa uma só quando não cabem duas', () => {
    const { jogo, jogar } = abrirSala('@ó');
    dar(jogo, 'espada');
    jogar('equipar espada, leste');
    expect(jogo.sala.inimigos.map(({ tipo }) => tipo)).toEqual(['gosminha']);
  });
});

describe('mímico', () => {
  it('passa por baú até o herói chegar ao lado, e avisa antes de morder', () => {
    const { jogo, jogar, mensagens } = abrirSala('@_í');
    const [mimico] = jogo.sala.inimigos;
    jogar('esperar, olhar');
    expect(mimico).toMatchObject({ oculto: true, pose: 'disfarcado', casasAmeacadas: [] });
    expect(mensagens.join()).toContain('Baú');
    expect(mensagens.join()).not.toContain('Mímico');
    jogar('leste');
    expect([mimico.oculto, jogo.heroi.vida]).toEqual([false, 10]);
    expect(mimico.casasAmeacadas).toContainEqual(jogo.heroi.posicao);
    jogar('esperar');
    expect(jogo.heroi.vida).toBe(5);
  });

  it('cai sem morder quem recua e bate no descanso, e deixa um cogumelo', () => {
    const { jogo, jogar } = abrirSala('___@_í');
    jogar('leste, oeste, leste, oeste, leste, oeste, leste');
    expect([jogo.situacao, jogo.heroi.vida]).toEqual(['vitoria', 10]);
    expect(jogo.sala.itens.map(({ tipo }) => tipo)).toEqual(['cogumelo']);
  });

  it('acorda com uma flechada', () => {
    const { jogo, jogar } = abrirSala('@_í');
    dar(jogo, 'arco', 'flecha');
    jogar('equipar arco, atacar leste');
    expect(jogo.sala.inimigos[0]).toMatchObject({ oculto: false, vida: 1 });
  });
});
