import { describe, expect, it } from 'vitest';
import { mesmaPosicao, vizinha } from '../../../model/grade/posicoes';
import { DIRECOES } from '../../../model/grade/Direcao';
import { abrirSala, dar } from '../../apoio/partidas';

const onde = (jogo) => jogo.sala.inimigos.map(({ posicao: { x, y } }) => [x, y]);

describe('o alerta', () => {
  it('quem está à vista no começo age já no primeiro turno', () => {
    const { jogo, jogar } = abrirSala('@__g');
    jogar('esperar');
    expect(onde(jogo)).toEqual([[3, 1]]);
  });

  it('quem acaba de ser visto só age no turno seguinte', () => {
    const { jogo, jogar } = abrirSala('@___g');
    jogar('esperar');
    expect(jogo.sala.inimigos[0].alerta).toBe(false);
    jogar('leste');
    expect(jogo.sala.inimigos[0].alerta).toBe(true);
    expect(onde(jogo)).toEqual([[5, 1]]);
    jogar('esperar');
    expect(onde(jogo)).toEqual([[4, 1]]);
  });

  it('uma parede esconde o herói', () => {
    const { jogo, jogar } = abrirSala('@Pg _P_ ___');
    jogar('esperar, esperar');
    expect(onde(jogo)).toEqual([[3, 1]]);
  });

  it('continua depois que o herói some de vista', () => {
    const { jogo, jogar } = abrirSala('______@__o');
    jogar('oeste, oeste, oeste, oeste, oeste');
    expect(jogo.visao.inimigos).toEqual([]);
    expect(onde(jogo)).toEqual([[7, 1]]);
  });
});

describe('a perseguição', () => {
  it('só ataca de lado, nunca na diagonal', () => {
    const { jogo, jogar } = abrirSala('@_ _g');
    jogar('esperar');
    expect(jogo.heroi.vida).toBe(10);
    jogar('esperar');
    expect(jogo.heroi.vida).toBe(9);
  });

  it('dá a volta no veneno pelo caminho mais curto', () => {
    const { jogo, jogar } = abrirSala('@Vg _V_ ___');
    const trilha = Array.from({ length: 5 }, () => (jogar('esperar'), onde(jogo)[0]));
    expect(trilha).toEqual([
      [3, 2],
      [3, 3],
      [2, 3],
      [1, 3],
      [1, 2],
    ]);
  });

  it('fica parada quando só há veneno no caminho', () => {
    const { jogo, jogar } = abrirSala('@Vg');
    jogar('esperar, esperar');
    expect(onde(jogo)).toEqual([[3, 1]]);
  });

  it('dá a volta em outro inimigo', () => {
    const { jogo, jogar } = abrirSala('@gg ___');
    jogar('esperar, esperar, esperar');
    expect(onde(jogo)).toEqual([
      [2, 1],
      [1, 2],
    ]);
  });

  it('faz fila em um corredor', () => {
    const { jogo, jogar } = abrirSala('@_gg');
    jogar('esperar, esperar');
    expect(onde(jogo)).toEqual([
      [2, 1],
      [3, 1],
    ]);
  });

  it('os inimigos agem em ordem de leitura, e não na ordem em que surgiram', () => {
    const { jogo, jogar, partida } = abrirSala('___ _@_ _g_');
    for (const casa of [
      { x: 3, y: 2 },
      { x: 1, y: 2 },
      { x: 2, y: 1 },
    ]) {
      jogo.fazerSurgir(jogo.fabrica.criar('goblin', 'inimigo'), casa);
    }
    jogo.visao.atualizar();
    const ordem: number[][] = [];
    partida.observar('golpeou', ({ de }) => ordem.push([de.x, de.y]));
    jogar('esperar');
    expect(ordem).toEqual([
      [2, 1],
      [1, 2],
      [3, 2],
      [2, 3],
    ]);
  });
});

describe('o orc', () => {
  it('age um turno sim, outro não, e avisa qual', () => {
    const { jogo, jogar } = abrirSala('@o');
    dar(jogo, 'armadura');
    const [orc] = jogo.sala.inimigos;
    const turnos = Array.from({ length: 4 }, () => {
      const aviso = orc.ageNoProximoTurno;
      jogar('esperar');
      return [aviso, jogo.heroi.vida];
    });
    expect(turnos).toEqual([
      [true, 9],
      [false, 9],
      [true, 8],
      [false, 8],
    ]);
  });
});

describe('o gatinho', () => {
  it('se agacha por um turno, e só então dá o bote', () => {
    const { jogo, jogar, mensagens } = abrirSala('@c');
    dar(jogo, 'armadura', 'capacete');
    jogar('esperar');
    expect(jogo.heroi.vida).toBe(10);
    expect(jogo.sala.inimigos[0].pose).toBe('agachado');
    expect(mensagens.at(-1)).toContain('se agacha');
    jogar('esperar');
    expect(jogo.situacao).toBe('derrota');
  });

  it('precisa se agachar de novo se o herói recua', () => {
    const { jogo, jogar } = abrirSala('__@c');
    jogar('esperar, oeste');
    expect(onde(jogo)).toEqual([[3, 1]]);
    jogar('esperar');
    expect(jogo.heroi.vida).toBe(10);
    jogar('leste');
    expect(jogo.situacao).toBe('vitoria');
  });
});

describe('o Wumboss', () => {
  const equipado = (desenho: string, semente = 'teste') => {
    const partida = abrirSala(desenho, { semente });
    dar(partida.jogo, 'armadura', 'capacete', 'espada', 'elixir', 'arco', 'flecha');
    return partida;
  };

  it('revida na hora cada golpe de perto, até no turno de descanso', () => {
    const { jogo, jogar } = equipado('@w');
    jogar('leste');
    expect(jogo.heroi.vida).toBe(8);
    jogar('leste');
    expect(jogo.heroi.vida).toBe(7);
  });

  it('não revida um tiro de longe', () => {
    const { jogo, jogar } = equipado('@Vw');
    jogar('equipar arco, atacar leste');
    expect(jogo.sala.inimigos[0].vida).toBe(19);
    expect(jogo.heroi.vida).toBe(10);
  });

  it('não revida o golpe que o mata, e a morte dele abre a saída', () => {
    const { jogo, jogar, mensagens } = equipado('>@w');
    jogar('oeste');
    expect(jogo.turno).toBe(0);
    expect(mensagens.at(-1)).toContain('grade');
    jogar('equipar espada, beber elixir, leste, leste, leste, leste');
    expect(jogo.heroi.vida).toBe(4);
    jogar('leste');
    expect(jogo).toMatchObject({ situacao: 'jogando', inimigosDerrotados: 1 });
    expect(jogo.heroi.vida).toBe(4);
    jogar('oeste');
    expect(jogo.situacao).toBe('vitoria');
  });

  const ARENA = '_____ _____ __@w_ _____ _____';
  const ateORugido = 'esperar, esperar, esperar, esperar, esperar';

  it('anuncia o desabamento um turno antes, e as pedras ignoram a defesa', () => {
    const { jogo, jogar } = equipado(ARENA);
    jogar(ateORugido);
    const [chefe] = jogo.sala.inimigos;
    expect(chefe.pose).toBe('rugindo');
    expect(chefe.casasAmeacadas).toContainEqual(jogo.heroi.posicao);
    expect(jogo.heroi.vida).toBe(8);
    jogar('esperar');
    expect(jogo.heroi.vida).toBe(5);
    expect(chefe.casasAmeacadas).toEqual([]);
  });

  it('sempre deixa um passo que escapa das pedras, e o jogo diz qual', () => {
    for (let i = 0; i < 100; i++) {
      const { jogo, jogar, mensagens } = equipado(ARENA, `pedras-${i}`);
      jogar(ateORugido);
      const { casasAmeacadas } = jogo.sala.inimigos[0];
      const fuga = DIRECOES.find((direcao) => {
        const casa = vizinha(jogo.heroi.posicao, direcao);
        return direcao !== 'leste' && !casasAmeacadas.some((outra) => mesmaPosicao(casa, outra));
      })!;
      expect(mensagens.at(-1)).toContain(fuga);
      jogar(fuga);
      expect(jogo.heroi.vida).toBe(8);
    }
  });

  it('não ruge para um herói encurralado', () => {
    const { jogo, jogar } = equipado('@w');
    jogar(`${ateORugido}, esperar`);
    expect(jogo.heroi.vida).toBe(7);
  });
});
