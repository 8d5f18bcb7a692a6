import { afterEach, describe, expect, it, vi } from 'vitest';
import { ensaiar } from '../../../controller/pagina/ensaiar';
import { Navegacao } from '../../../controller/pagina/Navegacao';
import { PaginaDoSubmundo } from '../../../controller/wumboss/pagina/PaginaDoSubmundo';
import { Mesa } from '../../../src/Mesa';
import { criarRaiz } from '../../../src/raiz';
import { cartucho } from '../../../src/wumboss/cartucho';

const raiz = criarRaiz();
const SALA = 'P,P,P,P\nP,@,>,P\nP,P,P,P';

/** Uma página sem navegador, com dois jogos: o Wumboss, e ele de novo, com o id `outro`. */
function montar(chegada: Promise<void> = Promise.resolve()) {
  let pilha = [];
  const cartoes = {
    get aberto() {
      return pilha.length > 0;
    },
    voltar: { rotulo: 'Voltar', fazer: () => pilha.pop() },
    abrir: (cartao) => pilha.push(cartao),
    avisar: (id) => pilha.push(() => ({ id, acoes: [] })),
    fecharTodos: () => (pilha = []),
  };
  const aba = {
    endereco: '',
    tela: '',
    mostrar: (tela: string) => (aba.tela = tela),
    anotarEndereco: (trecho: string) => (aba.endereco = trecho),
  };
  const desenhos = Object.fromEntries(
    ['titulo', 'regras', 'pausa', 'fim'].map((id) => [id, (menu) => ({ id, ...menu })]),
  );
  const trazidos: string[] = [];
  const trazer = (id: string) => async () => {
    trazidos.push(id);
    if (id === 'outro') await chegada;
    const montar = (pedido) => new Mesa(raiz, cartucho, pedido, pagina);
    const jogo = { ...cartucho, id, cartoes: desenhos, montar };
    const pagina = new PaginaDoSubmundo(jogo, { aba, cartoes });
    return pagina;
  };
  const jogos = new Map(['wumboss', 'outro'].map((id) => [id, trazer(id)]));
  const estante = { jogos, desenhar: async () => ({ id: 'estante', acoes: [] }) };
  const navegacao = new Navegacao(estante, { aba, cartoes });
  const ir = (trecho: string) => ((aba.endereco = trecho), navegacao.seguirEndereco());
  const cartao = () => pilha.at(-1)?.();
  const rotulos = () => cartao().acoes.map(({ rotulo }) => rotulo);
  return { navegacao, aba, cartoes, trazidos, ir, cartao, rotulos };
}

afterEach(() => vi.useRealTimers());

describe('a navegação', () => {
  it('só traz o jogo pedido, uma vez, e desmonta o que estava na tela', async () => {
    const { navegacao, aba, trazidos, ir, cartao } = montar();
    await ir('#semente=abc');
    expect(aba).toMatchObject({
      tela: 'partida',
      endereco: '#jogo=wumboss&semente=abc&modo=classico',
    });
    expect([trazidos, cartao().id]).toEqual([['wumboss'], 'regras']);
    await ir('#jogo=outro');
    expect((await navegacao.paginaDe('wumboss')).atual).toBeUndefined();
    await ir('');
    expect((await navegacao.paginaDe('outro')).atual).toBeUndefined();
    expect([trazidos, cartao().id]).toEqual([['wumboss', 'outro'], 'estante']);
  });

  it('um jogo que demora a chegar não toma a tela de quem foi pedido depois', async () => {
    let chegar = () => {};
    const { aba, ir } = montar(new Promise((pronto) => (chegar = pronto)));
    const demorado = ir('#jogo=outro');
    await ir('#jogo=wumboss');
    chegar();
    await demorado;
    expect(aba.endereco).toBe('#jogo=wumboss');
  });

  it('um endereço ruim deixa a partida onde estava', async () => {
    const { aba, ir, cartao } = montar();
    await ir('#semente=abc');
    await ir('#jogo=outro&modo=voar');
    expect(aba).toMatchObject({
      tela: 'partida',
      endereco: expect.stringContaining('semente=abc'),
    });
    expect(cartao().id).toBe('Este endereço não abre');
  });
});

it('no ensaio de um mapa, o fim espera o último lance, e os menus levam ao editor', async () => {
  vi.useFakeTimers();
  const { navegacao, cartao, rotulos } = montar();
  const pagina = await navegacao.paginaDe('wumboss');
  await ensaiar(pagina, { jogo: 'wumboss', texto: SALA, explicar: false }, () => {});
  pagina.pausar();
  expect(rotulos()).toEqual(['Continuar', 'Voltar ao editor', 'Jogar de novo', 'Como jogar']);
  pagina.enviar('mover leste');
  expect(cartao()).toBeUndefined();
  vi.runAllTimers();
  expect([cartao().id, ...rotulos()]).toEqual(['fim', 'Voltar ao editor', 'Jogar de novo']);
});
