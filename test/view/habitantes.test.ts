import { afterEach, describe, expect, it, vi } from 'vitest';
import { alvoMaisProximo, caminhoLivre } from '../../controller/wumboss/entrada/arredores';
import { semCores } from '../../view/comum/texto/cores';
import { comandoDoClique } from '../../view/wumboss/cena/ponteiro/clique';
import { explicarCasa } from '../../view/wumboss/cena/ponteiro/explicarCasa';
import { proximaCasa } from '../../view/wumboss/cena/ponteiro/proximaCasa';
import { acomodar } from '../../view/wumboss/paineis/fala/acomodar';
import { Recados } from '../../view/wumboss/paineis/fala/Recados';
import { desenharMapa } from '../../view/wumboss/texto/desenharMapa';
import { Guia } from '../../view/wumboss/texto/Guia';
import { narrarPartida } from '../../view/wumboss/texto/narrarPartida';
import { TelaDeTexto } from '../../view/wumboss/texto/TelaDeTexto';
import { Barqueiro, Guarda, Manivela, Pinto } from '../apoio/elenco';
import { abrirSala } from '../apoio/partidas';

const abrir = (desenho: string) => abrirSala(desenho, {}, Barqueiro, Guarda, Manivela, Pinto);

function comDiario(desenho: string) {
  const aberta = abrir(desenho);
  const diario: string[] = [];
  narrarPartida(aberta.partida, (texto, tom) => diario.push(`${tom}: ${texto}`), 'teclas');
  aberta.jogar('esperar');
  return { ...aberta, diario };
}

describe('quem não é hostil', () => {
  it('aparece no mapa, no balão e no "olhar" pelo que é, sem contas de combate', () => {
    const { jogo, jogar, mensagens } = abrir('$@%>');
    const balao = (x: number) => explicarCasa({ x, y: 1 }, jogo).map(([, texto]) => texto);
    expect(desenharMapa(jogo, semCores)[2]).toContain(' $  @ (%)');
    expect(balao(1)).toEqual(['Barqueiro', 'Conhece o rio.', expect.stringContaining('Clique')]);
    expect(balao(3)).toContain('Do seu lado, vida 1 de 1.');
    jogar('olhar');
    expect(mensagens.at(-1)).toContain('- Barqueiro: 1 a oeste, em (1, 1). Conhece o rio.');
    expect(mensagens.at(-1)).not.toContain('Você tira');
  });

  it('não é alvo, e um clique leva o herói até ele', () => {
    const { jogo, jogar } = abrir('@__$>');
    expect(alvoMaisProximo(jogo)).toBeUndefined();
    jogar(comandoDoClique({ x: 4, y: 1 }, jogo));
    expect(jogo.conversa?.texto).toBe('Quer companhia?');
  });

  it('só deixa a tecla segurada seguir se é aliado', () => {
    const { jogo } = abrir('$@%>');
    expect([caminhoLivre('leste', jogo), caminhoLivre('oeste', jogo)]).toEqual([true, false]);
  });

  it('interrompe uma caminhada ao puxar conversa', () => {
    const { jogo, jogar } = abrir('@___> _¥___');
    jogar('ir 4 1');
    expect([jogo.heroi.posicao.x, jogo.conversa?.com.ficha.nome]).toEqual([2, 'Guarda']);
  });

  it('é má notícia quando é aliado e cai', () => {
    const { diario } = comDiario('@%g>');
    expect(diario).toContain('ruim: O Goblin acerta o Pinto: 2 de dano.');
    expect(diario).toContain('ruim: O Pinto caiu.');
  });

  it('tem a mudança de lado anunciada, mas não o desfazer dela', () => {
    const { diario, jogar } = comDiario('@$>');
    jogar('leste,1,desfazer,2');
    expect(diario.filter((frase) => /agora está|já não está/.test(frase))).toEqual([
      'bom: O Barqueiro agora está do seu lado.',
      'perigo: O Barqueiro agora está contra você!',
    ]);
  });
});

it('um terreno que reage a um esbarrão é citado, e o guia conta quando ele muda', () => {
  const { partida, jogo, jogar } = abrir('>@_/');
  const guia = new Guia(partida);
  expect(guia.contarNovidades()).toContain('Manivela: 2 a leste, em (4, 1).');
  jogar(comandoDoClique({ x: 4, y: 1 }, jogo));
  expect(guia.contarNovidades()).toContain('Manivela (girada): 1 a leste, em (4, 1).');
  jogar('esperar');
  expect(guia.contarNovidades()).toEqual(['Você esperou.']);
});

describe('uma pergunta aberta', () => {
  it('vai para o diário da página sem as respostas, que o "olhar" repete', () => {
    const { diario, jogar } = comDiario('@$>');
    jogar('leste');
    expect(diario.at(-1)).toBe('neutro: Barqueiro: Quer companhia?');
    jogar('olhar');
    expect(diario.at(-1)).toContain('espera a sua resposta: Quer companhia?\nTecla 1: Venha.');
  });

  it.each([true, false])('é dita uma vez no terminal que a encontra (sem mapa: %s)', (semMapa) => {
    const { partida, jogar } = abrir('@$>');
    jogar('leste');
    let escrito = '';
    const tela = new TelaDeTexto(partida, {
      escrever: (texto) => (escrito += texto),
      reclamar() {},
      pintar: semCores,
      semMapa: () => semMapa,
    });
    const vezes = (comandos: string) => {
      escrito = '';
      jogar(comandos);
      tela.mostrar();
      return escrito.split('responder 2: Suma!').length - 1;
    };
    const comandos = ['mochila', 'mochila', 'olhar', '0', 'desfazer', 'leste'];
    expect(comandos.map(vezes)).toEqual([1, 0, 1, 0, 1, 1]);
  });
});

describe('um recado', () => {
  afterEach(() => vi.useRealTimers());

  it('espera quem está parado, e dá tempo de ler a quem já voltou a andar', () => {
    vi.useFakeTimers();
    const { partida, jogar } = abrir('_@$>');
    const recados = new Recados(partida, () => {});
    const textos = () => recados.atuais.map(({ texto }) => texto);
    jogar('leste,1');
    vi.runAllTimers();
    expect(textos()).toEqual(['Então vamos.']);
    jogar('oeste');
    expect(textos()).toEqual(['Então vamos.']);
    vi.runAllTimers();
    expect(textos()).toEqual([]);
  });

  it('some com o desfazer', () => {
    const { partida, jogar } = abrir('@$>');
    const recados = new Recados(partida, () => {});
    jogar('leste,1,desfazer');
    recados.desligar();
    expect(recados.atuais).toEqual([]);
  });
});

it('a caixa de fala nunca tapa o herói, nem sai da janela', () => {
  const [palco, limite] = [
    { top: 100, bottom: 450 },
    { top: 0, bottom: 640 },
  ];
  for (const altura of [60, 250, 900]) {
    for (let top = 100; top <= 400; top += 25) {
      for (const lado of ['acima', 'abaixo'] as const) {
        const lugar = acomodar(altura, { heroi: { top, bottom: top + 50 }, palco, limite }, lado);
        const fim = lugar.top + Math.min(altura, lugar.alturaMaxima);
        expect(fim <= top || lugar.top >= top + 50).toBe(true);
        expect(lugar.top >= 0 && fim <= 640).toBe(true);
      }
    }
  }
});

it('a mira prefere a linha reta, mas chega a um alvo na diagonal', () => {
  const casas = [
    { x: 1, y: 1 },
    { x: 2, y: 0 },
  ];
  const rumos = ['leste', 'sul', 'oeste'] as const;
  const daqui = { x: 0, y: 0 };
  expect(rumos.map((rumo) => proximaCasa(daqui, rumo, casas))).toEqual([
    casas[1],
    casas[0],
    undefined,
  ]);
});
