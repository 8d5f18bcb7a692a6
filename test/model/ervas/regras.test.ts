import { describe, expect, it } from 'vitest';
import { ErvasEPeste } from '../../../model/ervas/ErvasEPeste';
import { inundar } from '../../../model/ervas/inundar';
import { Peca } from '../../../model/ervas/Peca';
import { Catalogo } from '../../../model/nucleo/Catalogo';
import { comando } from '../../../model/nucleo/Comando';
import { JogadaRecusada } from '../../../model/nucleo/erros/JogadaRecusada';
import type { Ficha } from '../../../model/nucleo/Ficha';
import { jogar, PECAS } from './apoio';

function cercar(linhas: string[]): string[] {
  const muro = '1'.repeat((linhas[0]?.length ?? 0) + 2);
  return [muro, ...linhas.map((linha) => `1${linha}1`), muro];
}

function jogoEm(...linhas: string[]): ErvasEPeste {
  return new ErvasEPeste(cercar(linhas), PECAS);
}

/** As colunas das nuvens depois de cada tique. */
function patrulha(linha: string, tiques: number): string[] {
  const jogo = jogoEm(linha, '1'.repeat(linha.length), 'P'.padEnd(linha.length, '0'));
  return Array.from({ length: tiques }, () => {
    jogo.avancar();
    return colunas(jogo).join();
  });
}

function colunas(jogo: ErvasEPeste): number[] {
  return jogo.jardim.pecasCom('perigo').map(({ posicao }) => posicao.x);
}

function eventos(jogo: ErvasEPeste): string[] {
  return jogo.recolherAnuncios().map(({ tipo }) => tipo);
}

describe('a curandeira', () => {
  it('anda na hora, sem tique, e cada passo conta', () => {
    const jogo = jogoEm('P0C', '00E');
    jogar(jogo, 'lsonl');
    expect(jogo.curandeira.posicao).toEqual({ x: 2, y: 1 });
    expect([jogo.movimentos, jogo.turno]).toEqual([5, 0]);
  });

  it('não conta o passo que uma parede barra', () => {
    const jogo = jogoEm('PCE');
    expect(jogo.executar(comando('mover', 'norte'))).toBe(false);
    expect([jogo.movimentos, jogo.curandeira.posicao]).toEqual([0, { x: 1, y: 1 }]);
    expect(eventos(jogo)).toEqual(['esbarrou']);
  });

  it('passa por cima da saída fechada, que só abre com a última erva', () => {
    const jogo = jogoEm('PCEC');
    const [saida] = jogo.jardim.pecasCom('saida');
    jogar(jogo, 'll');
    expect([jogo.situacao, jogo.faltam, saida?.pose]).toEqual(['jogando', 1, 'fechada']);
    expect(eventos(jogo)).toEqual(['andou', 'colheu', 'andou', 'bateuNoPortao']);
    jogar(jogo, 'l');
    expect([jogo.situacao, jogo.faltam, saida?.pose]).toEqual(['jogando', 0, 'normal']);
    expect(eventos(jogo)).toEqual(['andou', 'colheu', 'abriu']);
    jogar(jogo, 'o');
    expect(jogo.situacao).toBe('vitoria');
  });

  it.each(['ll', 'loo'])('vence em qualquer uma das saídas: %s', (roteiro) => {
    const jogo = jogoEm('EPCE');
    jogar(jogo, roteiro);
    expect(jogo.situacao).toBe('vitoria');
  });

  it('recusa o que não é um passo', () => {
    expect(() => jogoEm('PCE').executar(comando('mover', 'fora'))).toThrow(JogadaRecusada);
    expect(() => jogoEm('PCE').executar(comando('atacar', 'sul'))).toThrow(JogadaRecusada);
  });
});

describe('as nuvens', () => {
  it('andam a cada 600 ms, e não quando a curandeira anda', () => {
    const jogo = jogoEm('F000', 'P0CE');
    jogar(jogo, 'lolo');
    expect([jogo.duracaoDoTique, colunas(jogo)]).toEqual([600, [1]]);
  });

  it.each([
    ['começa para a direita e gasta um tique em cada meia-volta', '0F0', '3 3 2 1 1 2'],
    ['começa para a esquerda se há parede à direita', '00F', '2 1 1 2'],
    ['começa para a esquerda se há erva à direita', '0FC0', '1 1 2 2 1'],
    ['começa para a esquerda se há saída à direita', '0FE0', '1 1 2 2 1'],
    ['começa para a esquerda se há nuvem à direita', '0FF0', '1,4 1,4 2,3 2,3 1,4'],
    ['a primeira na ordem de leitura fica com a casa disputada', 'F0F', '2,3 2,3 1,2 1,2'],
    ['indo para a esquerda, a de trás aproveita a vaga', '00FF', '2,3 1,2 1,2'],
    ['indo para a direita, a de trás é barrada', 'FF00', '1,3 2,4 3,4 3,4'],
    ['entre paredes, nunca anda', '1F1', '2 2 2 2'],
    ['entre a parede e a saída, nunca anda', 'FE0', '1 1 1 1'],
    ['presa por uma erva, espera', 'FC0', '1 1 1 1'],
  ])('%s', (_, linha, esperado) => {
    const passos = esperado.split(' ');
    expect(patrulha(linha, passos.length)).toEqual(passos);
  });

  it('não saem da própria linha', () => {
    const jogo = jogoEm('000', '1F1', 'PCE');
    jogar(jogo, '|||');
    expect(jogo.jardim.pecasCom('perigo')[0]?.posicao).toEqual({ x: 2, y: 2 });
  });

  it('se soltam quando a erva é colhida', () => {
    const jogo = jogoEm('FC0', '1PE');
    const [nuvem] = jogo.jardim.pecasCom('perigo');
    jogar(jogo, '||||');
    expect(nuvem?.pose).toBe('presa');
    jogar(jogo, 'ns|||');
    expect([nuvem?.pose, colunas(jogo)]).toEqual(['normal', [3]]);
    expect(eventos(jogo).filter((tipo) => tipo === 'soltou')).toHaveLength(1);
  });

  it('não entram na saída, nem fechada nem aberta', () => {
    const jogo = jogoEm('F0E0', '11PC');
    jogar(jogo, 'n||||||sl||||||');
    expect(jogo.situacao).toBe('jogando');
    jogar(jogo, '||');
    expect(colunas(jogo)).toEqual([2]);
  });

  it('avisam a casa em que vão entrar', () => {
    const jogo = jogoEm('F01', 'PCE');
    const [nuvem] = jogo.jardim.pecasCom('perigo');
    expect(nuvem?.proximaCasa?.(jogo)).toEqual({ x: 2, y: 1 });
    jogo.avancar();
    expect(nuvem?.proximaCasa?.(jogo)).toBeUndefined();
  });
});

describe('a partida', () => {
  it.each([
    ['a nuvem entra na casa da curandeira', '|'],
    ['a curandeira entra na casa da nuvem', 'o'],
  ])('é perdida quando %s, e depois nada se mexe', (_, roteiro) => {
    const jogo = jogoEm('FP0CE');
    jogar(jogo, roteiro);
    const fim = jogo.resumir();
    expect(fim.situacao).toBe('derrota');
    expect(jogo.avancar()).toBe(false);
    expect(() => jogar(jogo, 'l')).toThrow('já terminou');
    expect(jogo.resumir()).toEqual(fim);
  });

  it('se resume em jogador, ervas e nuvens', () => {
    const jogo = jogoEm('PCC', 'F0E');
    jogar(jogo, 'l|');
    expect(jogo.resumir()).toEqual({
      jogo: 'ervas',
      situacao: 'jogando',
      turno: 1,
      movimentos: 1,
      entidades: [
        { tipo: 'jogador', x: 2, y: 1 },
        { tipo: 'erva', x: 3, y: 1 },
        { tipo: 'nuvem', x: 2, y: 2 },
      ],
    });
  });

  it('aceita uma peça nova sem mudar mais nada', () => {
    class Incenso extends Peca {
      static readonly ficha: Ficha = { id: 'incenso', nome: 'Incenso', simbolo: 'Q', emoji: '🕯' };
      readonly papel = 'outro';
      override readonly barraNuvens = true;
    }
    const jogo = new ErvasEPeste(cercar(['FQPCE']), new Catalogo([...PECAS.classes, Incenso]));
    jogar(jogo, 'o||||lll');
    expect(jogo.situacao).toBe('vitoria');
  });
});

describe('inundar', () => {
  it('dobra esquinas, mas não atravessa paredes nem quinas', () => {
    const molhou = inundar(cercar(['0100', '0001', '1110']), { x: 1, y: 1 });
    expect([molhou({ x: 4, y: 1 }), molhou({ x: 2, y: 1 }), molhou({ x: 4, y: 3 })]).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('não estoura a pilha em um mapa grande, nem vaza por uma borda aberta', () => {
    const molhou = inundar(Array<string>(150).fill('0'.repeat(150)), { x: 0, y: 0 });
    expect([molhou({ x: 149, y: 149 }), molhou({ x: 150, y: 0 })]).toEqual([true, false]);
  });
});
