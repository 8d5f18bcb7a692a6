import 'reflect-metadata';
import { describe, expect, it } from 'vitest';
import type { Botao } from '../../../controller/fliperama/Botao';
import { Botoeira } from '../../../controller/fliperama/Botoeira';
import { InterpretadorDeJogadores } from '../../../controller/fliperama/InterpretadorDeJogadores';
import { Manetes } from '../../../controller/entrada/manetes/Manetes';
import { Relogio } from '../../../controller/fliperama/Relogio';
import { TecladoContinuo } from '../../../controller/fliperama/TecladoContinuo';
import { verboMover } from '../../../controller/fliperama/verbos';
import { Teclas } from '../../../controller/entrada/teclas/Teclas';
import { Partida } from '../../../model/nucleo/Partida';
import { cobrinhaEm } from '../../apoio/cobrinha';

class NavegadorDeMentira extends EventTarget {
  agora = 0;
  readonly pedidos = new Set<(agora: number) => void>();
  requestAnimationFrame = (pedido) => (this.pedidos.add(pedido), pedido);
  cancelAnimationFrame = (pedido) => this.pedidos.delete(pedido);

  quadros(quantos: number, duracao: number) {
    for (let i = 0; i < quantos; i++) {
      this.agora += duracao;
      for (const pedido of [...this.pedidos]) if (this.pedidos.delete(pedido)) pedido(this.agora);
    }
  }
}

const girar = (lado: string, tecla: string): Botao => ({
  nome: 'Girar',
  comando: `girar ${lado}`,
  aoSoltar: 'girar nada',
  teclas: [tecla],
  lugares: [],
});
const BOTOES: Botao[] = [
  girar('esquerda', 'KeyA'),
  girar('direita', 'KeyD'),
  { ...girar('direita', 'ArrowRight'), jogador: 2 },
  { nome: 'Atirar', comando: 'atirar', teclas: ['ShiftLeft'], lugares: [] },
  { nome: 'Atirar', comando: 'atirar', teclas: ['ShiftRight'], lugares: [], jogador: 2 },
  { nome: 'Andar', comando: 'andar', teclas: ['KeyW'], lugares: [], repete: true },
];

/** Uma cobra presa em um anel, a 100 ms por tique, com o relógio já no primeiro quadro. */
function montar({ contagem = 0, atravessa = true } = {}) {
  const navegador = new NavegadorDeMentira();
  const jogo = cobrinhaEm('#### ..>. ####', { atravessa });
  jogo.fruta!.posicao = { x: -9, y: -9 };
  const partida = new Partida(jogo);
  const relogio = new Relogio(partida, navegador);
  const enviados: string[] = [];
  const controle = { enviar: (texto: string) => enviados.push(texto) };
  const janela = {
    ouvirTeclas(ouvinte) {
      navegador.addEventListener('keydown', ouvinte);
      return () => navegador.removeEventListener('keydown', ouvinte);
    },
  };
  const botoeira = new Botoeira(BOTOES, controle, relogio, partida);
  const teclado = new TecladoContinuo(
    janela,
    navegador,
    botoeira,
    controle,
    new Teclas(() => localStorage),
  );
  /** `+KeyA` desce, `-KeyA` sobe e `=KeyA` é a repetição do sistema. Diz quais a página rolaria. */
  const teclar = (roteiro: string) =>
    roteiro.split(' ').filter((passo) => {
      const evento = new Event(passo[0] === '-' ? 'keyup' : 'keydown', { cancelable: true });
      const dados = { code: passo.slice(1), repeat: passo[0] === '=' };
      return navegador.dispatchEvent(Object.assign(evento, dados));
    });
  relogio.ligar(contagem);
  navegador.quadros(1, 0);
  return { navegador, jogo, relogio, teclado, enviados, teclar };
}

describe('o relógio', () => {
  it.each([5, 30, 60, 144, 240])('dá os mesmos tiques a %i quadros por segundo', (hertz) => {
    const { navegador, jogo, relogio } = montar();
    navegador.quadros(10 * hertz, 1000 / hertz);
    navegador.quadros(1, 50);
    expect(jogo.turno).toBe(100);
    expect(relogio.fracao).toBeCloseTo(0.5);
  });

  it('depois de uma travada longa, recupera só um quarto de segundo', () => {
    const { navegador, jogo } = montar();
    navegador.quadros(1, 60_000);
    expect(jogo.turno).toBe(2);
  });

  it('não conta o tempo da pausa nem o da contagem, e continua do meio do tique', () => {
    const { navegador, jogo, relogio } = montar();
    navegador.quadros(1, 160);
    relogio.parar();
    navegador.quadros(50, 100);
    relogio.ligar(3);
    const contagem = Array.from({ length: 7 }, () => (navegador.quadros(1, 250), relogio.contagem));
    expect(contagem).toEqual([3, 3, 2, 2, 1, 1, 0]);
    expect([jogo.turno, relogio.fracao]).toEqual([1, 0.6]);
  });

  it('para sozinho um tique depois do fim, e não liga mais', () => {
    const { navegador, relogio } = montar({ atravessa: false });
    navegador.quadros(3, 100);
    relogio.ligar();
    expect([navegador.pedidos.size, relogio.fracao]).toEqual([0, 1]);
  });
});

describe('o teclado', () => {
  it.each([
    ['manda o começo e o fim', '+KeyA =KeyA -KeyA', 'girar esquerda,girar nada'],
    [
      'volta à tecla que continua apertada',
      '+KeyA +KeyD -KeyD -KeyA',
      'girar esquerda,girar direita,girar esquerda,girar nada',
    ],
    [
      'atende dois jogadores ao mesmo tempo',
      '+KeyA +ArrowRight -KeyA',
      'girar esquerda,jogador 2 girar direita,girar nada',
    ],
    ['separa os dois Shift', '+ShiftLeft =ShiftLeft +ShiftRight', 'atirar,jogador 2 atirar'],
    ['pausa uma vez só', '+Escape =Escape', 'pausar'],
  ])('%s', (_, roteiro, esperado) => {
    const { teclar, enviados } = montar();
    teclar(roteiro);
    expect(enviados.join()).toBe(esperado);
  });

  it('solta as teclas ao perder o foco e na pausa, e as retoma se continuam apertadas', () => {
    const { teclar, enviados, navegador, relogio } = montar();
    teclar('+KeyA');
    navegador.dispatchEvent(new Event('blur'));
    teclar('+KeyD');
    relogio.parar();
    teclar('=KeyD +ShiftLeft');
    expect(enviados.splice(0).join()).toBe('girar esquerda,girar nada,girar direita,girar nada');
    relogio.ligar();
    teclar('=KeyD');
    expect(enviados).toEqual(['girar direita']);
  });

  it('repete pelo relógio o botão que pede isso', () => {
    const { teclar, enviados, navegador } = montar();
    teclar('+KeyW');
    navegador.quadros(26, 20);
    teclar('-KeyW');
    navegador.quadros(26, 20);
    expect(enviados).toEqual(Array(4).fill('andar'));
  });

  it('não deixa a página rolar, nem prende o Tab, nem ouve depois de desligado', () => {
    const { teclar, teclado, enviados } = montar();
    expect(teclar('+ArrowUp +Space +Tab +KeyA')).toEqual(['+Tab']);
    teclado.desligar();
    teclar('-KeyA +KeyD');
    expect(enviados).toEqual(['girar esquerda']);
  });
});

it('cada controle é de um jogador, e um que cai solta os botões e deixa de ser olhado', () => {
  const navegador = new NavegadorDeMentira();
  const fatos: string[] = [];
  let manetes = [
    null,
    { buttons: [{ pressed: true }], axes: [0.3, 0] },
    { buttons: [], axes: [-1, 0] },
  ];
  new Manetes(
    navegador,
    () => manetes,
    () => false,
  ).ouvir(({ jogador, botao, fase }) => fatos.push(`${jogador} ${botao} ${fase === 'desceu'}`));
  for (let i = 0; i < 2; i++) navegador.dispatchEvent(new Event('gamepadconnected'));
  navegador.quadros(3, 16);
  expect(navegador.pedidos.size).toBe(1);
  manetes = [];
  navegador.quadros(1, 16);
  expect(fatos).toEqual(['1 a true', '2 oeste true', '1 a false', '2 oeste false']);
  expect(navegador.pedidos.size).toBe(0);
});

it('"jogador N" vale na frente de qualquer comando, para os jogadores que existem', () => {
  const dois = new InterpretadorDeJogadores([verboMover('')], 2);
  const sul = { verbo: 'mover', argumentos: ['sul'] };
  expect(dois.interpretar(' Jogador  2: BAIXO')).toEqual({ ...sul, jogador: 2 });
  expect(dois.interpretar('mover sul')).toEqual({ ...sul, jogador: 1 });
  for (const texto of ['jogador 3 sul', 'jogador 0 sul', 'jogador sul']) {
    expect(() => dois.interpretar(texto)).toThrow('um número de 1 a 2');
  }
});
