import { describe, expect, it } from 'vitest';
import { escolhido } from '../../../controller/fliperama/OpcaoDoJogo';
import type { Ficha } from '../../../model/nucleo/Ficha';
import { Comida } from '../../../model/pacgo/Comida';
import { AlmaPenada } from '../../../model/pacgo/entidades/fantasmas/AlmaPenada';
import { Caveira } from '../../../model/pacgo/entidades/fantasmas/Caveira';
import { FogoFatuo } from '../../../model/pacgo/entidades/fantasmas/FogoFatuo';
import { MulaSemCabeca } from '../../../model/pacgo/entidades/fantasmas/MulaSemCabeca';
import type { Jogador } from '../../../model/pacgo/Jogador';
import { melhor } from '../../../model/pacgo/melhor';
import type { PacGo } from '../../../model/pacgo/PacGo';
import { LABIRINTOS } from '../../../src/pacgo/conteudo';
import { corredor, jogar, montar, type Jeito } from './apoio';

const TODOS = [AlmaPenada, Caveira, FogoFatuo, MulaSemCabeca];
const SEMENTES = [...'abcdefghijkl'];
const cacando = (...entidades: NonNullable<Jeito['entidades']>): Jeito => ({
  entidades,
  nivel: 'dificil',
});
const alvo = (jogo: PacGo) => jogo.fantasmas[0]!.escolherAlvo(jogo.jogadores[0]!, jogo);
const coluna = (jogo: PacGo) => jogo.fantasmas[0]!.posicao.x;

/** As colunas a que o fantasma chega, com várias sementes. */
function colunas(fileira: string, jeito: Jeito, ...passos: (string | number)[]): number[] {
  const jogos = SEMENTES.map((semente) => corredor(fileira, { ...jeito, semente }));
  return [...new Set(jogos.map((jogo) => coluna(jogar(jogo, ...passos))))].sort();
}

describe('os fantasmas', () => {
  it('no fácil vão para qualquer lado; no difícil, para o do jogador', () => {
    expect(colunas('#G   F  .#', {}, 3)).toEqual([3, 7]);
    expect(colunas('#G   F  .#', cacando(AlmaPenada), 3)).toEqual([3]);
  });

  it('atravessam a borda, e a caçada conta com esse atalho', () => {
    expect(colunas('F   .   G ', cacando(AlmaPenada), 1)).toEqual([9]);
  });

  it('no difícil, o assustado foge, mais devagar', () => {
    expect(colunas('#GP F    .#', cacando(AlmaPenada), 'leste', 1, 'oeste', 6)).toEqual([7]);
  });

  it('só dão meia-volta em um beco, e ficam parados se não há saída', () => {
    expect(colunas('#G.#F  #', {}, 7)).toEqual([4]);
    expect(colunas('#G.#F#', cacando(AlmaPenada), 7)).toEqual([4]);
  });

  it('caçam o jogador mais próximo que não esteja protegido', () => {
    const jogo = corredor('#G.   F G#', { jogadores: 2 });
    expect(jogo.presaDe(jogo.fantasmas[0]!)?.numero).toBe(2);
    jogo.jogadores[1]!.morrer(jogo.fantasmas[0]!);
    expect(jogo.presaDe(jogo.fantasmas[0]!)?.numero).toBe(1);
  });

  it('a Alma Penada contorna as paredes pelo caminho mais curto', () => {
    const linhas = ['#######', '#F#G .#', '# ### #', '#     #', '# #####', '#######'];
    const jogo = jogar(montar(linhas, cacando(AlmaPenada)), 18);
    expect(jogo.jogadores[0]!.vidas).toBe(3);
    expect(jogar(jogo, 1).jogadores[0]!.vidas).toBe(2);
  });

  it('o Fogo-Fátuo mira adiante, até a parede, e de perto mira o jogador', () => {
    const mirar = (fileira: string) => alvo(jogar(corredor(fileira, cacando(FogoFatuo)), 'leste'));
    expect(mirar('#F   G       .#')?.x).toBe(11);
    expect(mirar('#F   G .#')?.x).toBe(7);
    expect(mirar('#F G   .#')?.x).toBe(3);
  });

  it('a Caveira vigia o cogumelo, ou uma pastilha, até alguém chegar perto', () => {
    const mirar = (fileira: string) => alvo(corredor(fileira, cacando(Caveira)))?.x;
    expect([mirar('#.PF      G#'), mirar('#. F      G#'), mirar('#.PF     G#')]).toEqual([2, 1, 9]);
  });

  it('a Mula galopa por 1,5 s quando vê o jogador, e depois descansa 3 s', () => {
    const jogo = corredor(`#F${' '.repeat(60)}G.#`, cacando(MulaSemCabeca));
    expect(coluna(jogar(jogo, 15))).toBe(16);
    expect(jogo.fantasmas[0]!.pose).toBe('galopando');
    expect(coluna(jogar(jogo, 30))).toBe(31);
    expect(coluna(jogar(jogo, 10))).toBe(41);
  });

  it('a Mula não enxerga através da parede', () => {
    const linhas = ['#####', '#F#G#', '#. .#', '#####'];
    expect(alvo(montar(linhas, cacando(MulaSemCabeca)))).toBeUndefined();
  });

  it('um tipo só se repete depois que todos saíram', () => {
    const { fantasmas } = corredor('#G.FFFFF#', { entidades: TODOS });
    expect(new Set(fantasmas.slice(0, 4).map(({ tipo }) => tipo)).size).toBe(4);
    expect(fantasmas[4]!.tipo).toBe(fantasmas[0]!.tipo);
  });
});

describe('uma entidade nova', () => {
  class Pitanga extends Comida {
    static readonly ficha: Ficha = { id: 'pitanga', nome: 'Pitanga', simbolo: 'V', emoji: '🍒' };
    readonly pontos = 7;
    override aoSerComida(_jogo: PacGo, jogador: Jogador): void {
      jogador.vidas++;
    }
  }
  class Saci extends AlmaPenada {
    static override readonly ficha: Ficha = { id: 'saci', nome: 'Saci', simbolo: 'S', emoji: '🌪' };
  }

  it('entra no jogo pelo símbolo da ficha', () => {
    const jogo = corredor('#GV.#SFF#', { entidades: [Pitanga, Saci, Caveira] });
    expect(jogar(jogo, 'leste', 1).resumir()).toMatchObject({ pontos: 7, vidas: 4 });
    expect(jogo.fantasmas.map(({ ficha }) => ficha.nome)).toEqual(['Saci', 'Caveira', 'Caveira']);
  });
});

describe('os labirintos do jogo', () => {
  /** Vai à comida mais próxima, mas não pisa perto de um fantasma perigoso. */
  function jogarSozinho(jogo: PacGo): PacGo {
    const { labirinto, jogadores } = jogo;
    while (jogo.situacao === 'jogando' && jogo.turno < 3000) {
      const { posicao } = jogadores[0]!;
      const comida = melhor(jogo.comidas.values(), (c) => -labirinto.passos(c.posicao, posicao))!;
      const perigos = jogo.fantasmas.filter(({ estado }) => estado === 'perigoso');
      const direcao = melhor(labirinto.saidas(posicao), (saida) => {
        const casa = labirinto.aoLado(posicao, saida);
        const folga = Math.min(3, ...perigos.map((f) => labirinto.passos(casa, f.posicao)));
        return 100 * folga - labirinto.passos(casa, comida.posicao);
      });
      jogar(jogo, direcao!, 1);
    }
    return jogo;
  }
  const abrir = (nome: string, jeito: Jeito): PacGo => {
    return montar(escolhido(LABIRINTOS, nome).abrir().linhas, jeito);
  };

  it.each(['quintal', 'caracol', 'mangue', 'sobrado'])('%s tem vitória no difícil', (nome) => {
    const vence = (semente: string) =>
      jogarSozinho(abrir(nome, { ...cacando(...TODOS), semente })).situacao === 'vitoria';
    expect(SEMENTES.some(vence)).toBe(true);
  });

  it('a mesma semente dá a mesma partida, e outra dá outra', () => {
    const resumo = (semente: string) =>
      jogar(abrir('quintal', { entidades: TODOS, semente }), 60).resumir();
    expect(resumo('a')).toEqual(resumo('a'));
    expect(resumo('a')).not.toEqual(resumo('b'));
  });
});
