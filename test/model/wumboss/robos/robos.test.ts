import { describe, expect, it } from 'vitest';
import { distancia } from '../../../../model/grade/posicoes';
import { escreverComando } from '../../../../model/nucleo/Comando';
import { Arma } from '../../../../model/wumboss/Arma';
import { Inimigo } from '../../../../model/wumboss/Inimigo';
import { copiarJogo } from '../../../../model/wumboss/retratos/restaurar';
import { Ensaio } from '../../../../model/wumboss/robos/Ensaio';
import { jogadasPossiveis } from '../../../../model/wumboss/robos/jogadas';
import { jogarAteOFim, LIMITE_DE_TURNOS } from '../../../../model/wumboss/robos/Robo';
import { RoboEsperto } from '../../../../model/wumboss/robos/RoboEsperto';
import { RoboIngenuo } from '../../../../model/wumboss/robos/RoboIngenuo';
import { Terreno } from '../../../../model/wumboss/Terreno';
import { amostra } from '../../../apoio/amostra';
import { abrir, abrirSemDesfazer, abrirSala, dar } from '../../../apoio/partidas';

const estado = (jogo) =>
  JSON.stringify([jogo.caverna, jogo.sala.numero, jogo.turno, jogo.situacao, jogo.sorteio.estado]);
const soltar = (robo, { jogo, mesa }) => jogarAteOFim(robo, jogo, (texto) => mesa.enviar(texto));

describe.each(['classico', 'expedicao'])('no modo %s', (modo) => {
  it('o esperto vence, sem nenhum comando recusado, e os comandos repetem a vitória', () => {
    for (let i = 1; i <= amostra(2, 20); i++) {
      const opcoes = { modo, semente: `robo-${i}` };
      const partida = abrir(opcoes);
      const comandos = soltar(new RoboEsperto(), partida);
      expect(partida.jogo.situacao, opcoes.semente).toBe('vitoria');
      expect(partida.partida.historico.map(({ comando }) => escreverComando(comando))).toEqual(
        comandos,
      );

      const repeticao = abrirSemDesfazer(opcoes);
      comandos.forEach(repeticao.jogar);
      expect(estado(repeticao.jogo) === estado(partida.jogo)).toBe(true);
    }
  });

  it('o ingênuo às vezes vence, mas quase sempre perde', () => {
    const length = amostra(60, 150);
    const vitorias = Array.from({ length }, (_, i) => `robo-${i}`).filter((semente) => {
      const partida = abrirSemDesfazer({ modo, semente });
      soltar(new RoboIngenuo(), partida);
      return partida.jogo.situacao === 'vitoria';
    });
    expect(vitorias.length / length).toBeGreaterThanOrEqual(0.05);
    expect(vitorias.length / length).toBeLessThanOrEqual(0.35);
  });

  it('pensar não mexe no jogo', () => {
    const { jogo } = abrir({ modo });
    const antes = estado(jogo);
    for (const robo of [new RoboEsperto(), new RoboIngenuo()]) {
      expect(robo.proximosComandos(jogo)).not.toEqual([]);
    }
    expect(estado(jogo) === antes).toBe(true);
  });

  it('o ensaio volta exatamente à marca, depois de qualquer jogada', () => {
    const comandos = soltar(new RoboEsperto(), abrirSemDesfazer({ modo }));
    const { jogo, jogar } = abrir({ modo });
    comandos.forEach((texto, i) => {
      const pertoDaPorta = jogo.sala.passagens.some(
        (p) => distancia(p.posicao, jogo.heroi.posicao) === 1,
      );
      if (i % 25 === 0 || (pertoDaPorta && i % 3 === 0)) {
        const ensaio = new Ensaio(copiarJogo(jogo));
        const voltar = ensaio.marcar();
        for (const jogada of jogadasPossiveis(ensaio.jogo)) {
          ensaio.tentar(jogada.comandos);
          voltar();
        }
        expect(estado(ensaio.jogo) === estado(jogo), `comando ${i}`).toBe(true);
      }
      jogar(texto);
    });
  });
});

describe('o esperto, diante do que nunca viu', () => {
  class Bomba extends Inimigo {
    static readonly ficha = {
      id: 'bomba',
      nome: 'Bomba',
      simbolo: 'b',
      emoji: '💣',
      frequencia: 6,
    };
    readonly vidaMaxima = 1;
    readonly ataque = 1;
    readonly defesa = 0;
    readonly pavio: number[] = [];
    protected override agir(jogo) {
      this.pavio.push(jogo.turno);
      if (this.pavio.length % 3 === 0) super.agir(jogo);
    }
    protected override aoMorrer(jogo) {
      if (this.estaAoLadoDe(jogo.heroi)) jogo.heroi.receberDano(99, this, jogo);
    }
  }
  class Lanca extends Arma {
    static readonly ficha = { id: 'lanca', nome: 'Lança', simbolo: 'l', emoji: '🔱' };
    readonly ataque = 1;
    override readonly alcance = 3;
  }
  class Alcapao extends Terreno {
    static readonly ficha = { id: 'alcapao', nome: 'Alçapão', simbolo: 'x', emoji: '🕳️' };
    override aoPisar(criatura, jogo) {
      criatura.receberDano(99, this, jogo);
    }
  }

  it('descobre que a bomba só se mata de longe, e que o alçapão mata', () => {
    const desenho = '@x_l___ _______ ______b';
    const [esperto, ingenuo] = [new RoboEsperto(), new RoboIngenuo()].map((robo) => {
      const partida = abrirSala(desenho, {}, Bomba, Lanca, Alcapao);
      soltar(robo, partida);
      return partida.jogo;
    });
    expect(esperto).toMatchObject({ situacao: 'vitoria', heroi: { vida: 10 } });
    expect(ingenuo.situacao).toBe('derrota');
  });

  it('vence cavernas cheias de bombas', () => {
    for (let i = 0; i < 5; i++) {
      const partida = abrir({ semente: `bomba-${i}` }, Bomba);
      expect(
        partida.jogo.caverna.salas.some((s) => s.inimigos.some((e) => e instanceof Bomba)),
      ).toBe(true);
      soltar(new RoboEsperto(), partida);
      expect(partida.jogo.situacao).toBe('vitoria');
    }
  });

  it('refaz o plano se alguém joga no lugar dele', () => {
    const partida = abrir();
    const robo = new RoboEsperto();
    robo.proximosComandos(partida.jogo);
    partida.jogar('esperar');
    soltar(robo, partida);
    expect(partida.jogo.situacao).toBe('vitoria');
  });

  it('derrota o Wumboss sem flechas, esperando o elixir encher', () => {
    const partida = abrirSala('@______ _______ ___w___ _______ ______>');
    dar(partida.jogo, 'armadura', 'capacete', 'espada', 'elixir');
    soltar(new RoboEsperto(), partida);
    expect(partida.jogo.situacao).toBe('vitoria');
  });
});

describe('o ingênuo', () => {
  it('corta caminho pelo veneno, equipa a melhor arma e bebe o elixir ao lado de quem não fere', () => {
    const comandos = soltar(new RoboIngenuo(), abrirSala('@Vp_o_e_> ___PPPPPP'));
    expect(comandos.slice(0, 2)).toEqual(['mover leste', 'mover leste']);
    expect(comandos.filter((texto) => !texto.startsWith('mover'))).toEqual([
      'beber elixir',
      'equipar espada',
    ]);
  });
});

describe('um robô desiste', () => {
  it('no limite de turnos', () => {
    const partida = abrirSala('@');
    soltar({ proximosComandos: () => [{ jogador: 1, verbo: 'esperar', argumentos: [] }] }, partida);
    expect(partida.jogo).toMatchObject({ situacao: 'jogando', turno: LIMITE_DE_TURNOS });
  });

  it.each([RoboEsperto, RoboIngenuo])('de uma sala sem solução', (Robo) => {
    const partida = abrirSala('@_P>');
    soltar(new Robo(), partida);
    expect(partida.jogo.situacao).toBe('jogando');
  });
});
