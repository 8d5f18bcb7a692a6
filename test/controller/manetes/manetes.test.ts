import 'reflect-metadata';
import { describe, expect, it } from 'vitest';
import { atalhosDoSubmundo } from '../../../controller/wumboss/entrada/atalhosDoSubmundo';
import { ManeteDoSubmundo } from '../../../controller/wumboss/entrada/ManeteDoSubmundo';
import { Manetes } from '../../../controller/entrada/manetes/Manetes';
import { abrirSala, dar } from '../../apoio/partidas';

const NUMEROS = { a: 0, b: 1, x: 2, y: 3, lb: 4, rb: 5, oeste: 14, leste: 15 };

/** Um controle com estes botões apertados, e a alavanca nesta posição. */
const manete = (botoes: string[] = [], axes = [0, 0]) => ({
  axes,
  buttons: Array.from({ length: 17 }, (_, i) => ({
    pressed: botoes.some((botao) => NUMEROS[botao] === i),
  })),
});

function montar() {
  const pedidos: ((agora: number) => void)[] = [];
  const navegador = Object.assign(new EventTarget(), {
    requestAnimationFrame: (pedido) => pedidos.push(pedido),
  });
  let [agora, ligadas] = [0, [] as unknown[]];
  const menu = { aberto: false };
  const manetes = new Manetes(
    navegador,
    () => ligadas,
    () => menu.aberto,
  );
  const fatos: string[] = [];
  manetes.ouvir((aperto) => fatos.push(Object.values(aperto).join(' ')));
  const ligar = () => {
    ligadas = [manete()];
    navegador.dispatchEvent(new Event('gamepadconnected'));
  };
  /** Deixa os controles assim por alguns quadros de 50 ms. */
  const manter = (quadros: number, ...novas: unknown[]) => {
    ligadas = novas;
    for (let i = 0; i < quadros; i++) pedidos.shift()?.((agora += 50));
  };
  return { menu, manetes, pedidos, fatos, ligar, manter };
}

describe('os controles', () => {
  it('só são olhados enquanto há algum ligado, e um que cai solta os botões', () => {
    const { pedidos, fatos, ligar, manter } = montar();
    expect(pedidos).toHaveLength(0);
    ligar();
    ligar();
    manter(3, null, manete(['a'], [0.3, 0]), manete([], [-1, 0]));
    expect(pedidos).toHaveLength(1);
    manter(1);
    expect(fatos).toEqual(['1 a desceu', '2 oeste desceu', '1 a subiu', '2 oeste subiu']);
    expect(pedidos).toHaveLength(0);
  });

  it('dão uma direção só para a alavanca que treme na diagonal, ou na beira da folga', () => {
    const { fatos, ligar, manter } = montar();
    ligar();
    for (const y of [0.68, 0.75, 0.65]) manter(1, manete([], [0.7, y]));
    for (const x of [0.45, 0.55]) manter(1, manete([], [x, 0]));
    manter(1, manete([], [0.2, 0.9]));
    expect(fatos).toEqual(['1 leste desceu', '1 leste subiu', '1 sul desceu']);
  });

  it('contam ao jogo que um botão subiu, mesmo com um menu aberto', () => {
    const { menu, fatos, ligar, manter } = montar();
    ligar();
    manter(1, manete(['a']));
    menu.aberto = true;
    manter(1, manete(['b']));
    expect(fatos).toEqual(['1 a desceu', '1 a subiu']);
  });
});

describe('no Wumboss, o controle', () => {
  function jogar(desenho: string) {
    const { menu, manetes, ligar, manter } = montar();
    const { jogo, mesa } = abrirSala(desenho);
    const [enviados, miras]: string[][] = [[], []];
    const controle = { enviar: (texto: string) => (enviados.push(texto), mesa.enviar(texto)) };
    const apontador = { mirar: (alvo) => miras.push(alvo?.tipo) };
    const servico = new ManeteDoSubmundo(manetes, atalhosDoSubmundo(), jogo, controle, apontador);
    const apertar = (botoes: string, quadros = 1) => {
      for (const botao of botoes.split(' ')) {
        manter(quadros, manete([botao]));
        manter(1, manete());
      }
    };
    ligar();
    return { menu, manetes, jogo, servico, enviados, miras, apertar, manter };
  }

  it('manda o mesmo texto que as teclas, até ser desligado', () => {
    const { apertar, enviados, servico } = jogar('@_o');
    apertar('leste a x b y');
    servico.desligar();
    apertar('x');
    expect(enviados).toEqual(['mover leste', 'atacar 3 1', 'esperar', 'olhar', 'itens']);
  });

  it('segurado, anda até avistar um inimigo, e aí pede um toque novo', () => {
    const { apertar, jogo } = jogar('@_________o');
    apertar('leste', 6);
    expect(jogo.heroi.posicao.x).toBe(2);
    apertar('leste', 100);
    expect([jogo.heroi.posicao.x, jogo.visao.inimigos.length]).toEqual([8, 1]);
    apertar('oeste', 100);
    expect(jogo.heroi.posicao.x).toBe(7);
  });

  it('não anda com a direção que vem segurada de um menu', () => {
    const { menu, enviados, manter } = jogar('@_____');
    menu.aberto = true;
    manter(1, manete(['leste']));
    menu.aberto = false;
    manter(20, manete(['leste']));
    expect(enviados).toEqual([]);
  });

  it('escolhe em quem atirar, e volta ao mais próximo quando o alvo morre', () => {
    const { apertar, enviados, miras, jogo } = jogar('o@_g');
    dar(jogo, 'arco', 'flecha');
    jogo.executar({ verbo: 'equipar', argumentos: ['arco'], jogador: 1 });
    apertar('rb lb a a');
    expect(miras).toEqual(['orc', 'goblin', undefined]);
    expect(enviados).toEqual(['atacar 4 1', 'atacar 1 1']);
  });
});
