import { describe, expect, it } from 'vitest';
import { Controle } from '../../../controller/Controle';
import { alvoMaisProximo, caminhoLivre } from '../../../controller/wumboss/entrada/arredores';
import { atalhosDoSubmundo } from '../../../controller/wumboss/entrada/atalhosDoSubmundo';
import { HistoricoDoConsole } from '../../../controller/entrada/HistoricoDoConsole';
import { Repeticao } from '../../../controller/entrada/Repeticao';
import { Teclado } from '../../../controller/wumboss/entrada/Teclado';
import { abrirSala, dar } from '../../apoio/partidas';

describe('o teclado', () => {
  function ligar(desenho: string) {
    const { mesa, partida, jogo } = abrirSala(desenho);
    const ouvintes = new Set<(evento) => void>();
    const janela = {
      ouvirTeclas: (ouvinte) => (ouvintes.add(ouvinte), () => ouvintes.delete(ouvinte)),
    };
    const teclado = new Teclado(janela, atalhosDoSubmundo(), jogo, mesa.obter(Controle));
    const apertar = (...teclas: string[]) =>
      teclas.forEach((code) =>
        ouvintes.forEach((ouvinte) => ouvinte({ code, preventDefault() {} })),
      );
    return { teclado, partida, jogo, apertar };
  }

  it('numera só os itens que se usam, na ordem em que foram pegos', () => {
    const { jogo, apertar } = ligar('@_>');
    dar(jogo, 'tocha', 'espada', 'elixir');
    apertar('Digit2', 'Numpad3', 'Digit9');
    expect(jogo.heroi.arma?.tipo).toBe('espada');
    expect(jogo.heroi.ataqueTotal).toBe(8);
  });

  it('desligado, não manda mais nada', () => {
    const { teclado, jogo, apertar } = ligar('@___>');
    apertar('KeyD');
    teclado.desligar();
    apertar('KeyD');
    expect(jogo.turno).toBe(1);
  });

  it('não dá a mesma tecla a dois comandos', () => {
    const teclas = atalhosDoSubmundo().flatMap((atalho) => atalho.teclas);
    expect(new Set(teclas).size).toBe(teclas.length);
  });

  it('mira em quem a arma fere, se houver escolha', () => {
    expect(alvoMaisProximo(abrirSala('o@g').jogo)?.tipo).toBe('goblin');
    expect(alvoMaisProximo(abrirSala('o@_g').jogo)?.tipo).toBe('orc');
    expect(alvoMaisProximo(abrirSala('@____g').jogo)).toBeUndefined();
  });
});

describe('uma tecla segurada', () => {
  const aperto = (timeStamp: number, repeat = true, code = 'KeyD') => ({ code, repeat, timeStamp });

  it.each([
    ['@__>', true],
    ['@V_>', false],
    ['@P_ __>', false],
    ['g_@_>', false],
    ['@____g', true],
  ])('em %s, segue para o leste? %s', (desenho, segue) => {
    expect(caminhoLivre('leste', abrirSala(desenho).jogo)).toBe(segue);
  });

  it('repete em um ritmo que dá para acompanhar', () => {
    const repeticao = new Repeticao();
    repeticao.aceita(aperto(0, false), true, 0);
    const aceitas = [30, 60, 90, 120, 150, 240].filter((hora) =>
      repeticao.aceita(aperto(hora), true, hora),
    );
    expect(aceitas).toEqual([120, 240]);
  });

  it('descarta as repetições que ficaram na fila, mas nunca um toque', () => {
    const repeticao = new Repeticao();
    expect(repeticao.aceita(aperto(0, false), true, 5000)).toBe(true);
    expect(repeticao.aceita(aperto(200), true, 5000)).toBe(false);
  });

  it('depois de parar, só volta a andar com um toque novo', () => {
    const repeticao = new Repeticao();
    repeticao.aceita(aperto(0, false), true, 0);
    expect(repeticao.aceita(aperto(200), false, 200)).toBe(false);
    expect(repeticao.aceita(aperto(400), true, 400)).toBe(false);
    expect(repeticao.aceita(aperto(600, false), false, 600)).toBe(true);
  });

  it('não vale se já vinha apertada de antes da partida', () => {
    expect(new Repeticao().aceita(aperto(500), true, 500)).toBe(false);
  });
});

describe('o histórico do console', () => {
  it('vai até o mais antigo, volta, e devolve o que estava sendo digitado', () => {
    const historico = new HistoricoDoConsole();
    for (const texto of ['olhar', 'norte', 'norte']) historico.anotar(texto);
    let campo = 'atac';
    const vistos = ([-1, -1, -1, 1, 1, 1] as const).map(
      (passo) => (campo = historico.andar(passo, campo)),
    );
    expect(vistos).toEqual(['norte', 'olhar', 'olhar', 'norte', 'atac', 'atac']);
  });
});
