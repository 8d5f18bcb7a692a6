import { afterEach, describe, expect, it, vi } from 'vitest';
import { ensaiar } from '../../../controller/pagina/ensaiar';
import { Navegacao } from '../../../controller/pagina/Navegacao';
import { Recordes } from '../../../controller/pagina/Recordes';
import { AventuraPronta } from '../../../controller/wumboss/AventuraPronta';
import { acompanharRecordes } from '../../../controller/wumboss/pagina/acompanharRecordes';
import { oferecerAventuras } from '../../../controller/wumboss/pagina/oferecerAventuras';
import { PaginaDoSubmundo } from '../../../controller/wumboss/pagina/PaginaDoSubmundo';
import { Origem } from '../../../model/wumboss/retratos/Origem';
import { Mesa } from '../../../src/Mesa';
import { criarRaiz } from '../../../src/raiz';
import { CATALOGO } from '../../../src/tokens';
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
    const opcoes = [...cartucho.opcoes, { id: 'aventura', nome: 'Aventura', valores: [] }];
    const jogo = { ...cartucho, id, opcoes, cartoes: desenhos, montar };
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

describe('as aventuras que vêm com o jogo', () => {
  const texto = (titulo: string) => `Aventura: ${titulo}\nHerói: cacadora\nSala: A\n${SALA}`;
  const prontas = [
    new AventuraPronta('data/aventuras/fuga.txt', texto('A Fuga')),
    new AventuraPronta('data/aventuras/volta.txt', texto('A Volta')),
    new AventuraPronta('data/aventuras/torta.txt', 'Sala: A'),
  ];
  async function comAventuras() {
    const tudo = montar();
    const pagina = (await tudo.navegacao.paginaDe('wumboss')) as PaginaDoSubmundo;
    oferecerAventuras(pagina, prontas, raiz.get(CATALOGO));
    return { ...tudo, pagina };
  }

  it('têm um botão no título, e um endereço que lembra o herói', async () => {
    const { aba, pagina, ir, cartao, rotulos } = await comAventuras();
    await ir('#jogo=wumboss');
    expect(rotulos().slice(0, 4)).toEqual(['Nova partida', 'A Fuga', 'A Volta', 'Torta']);
    cartao().acoes[2].fazer();
    await vi.waitFor(() => expect(cartao().id).toBe('regras'));
    pagina.trocarHeroi('heroi');
    expect(cartao()).toBeUndefined();
    await ir(aba.endereco);
    const { heroi, caverna } = pagina.emJogo!.partida.jogo;
    expect([heroi.tipo, caverna.enredo?.titulo]).toEqual(['heroi', 'A Volta']);
  });

  it.each(['outra', 'torta'])('o endereço de "%s" avisa, e as outras abrem', async (nome) => {
    const { ir, cartao } = await comAventuras();
    await ir(`#jogo=wumboss&aventura=${nome}`);
    expect(cartao().id).toBe('Este endereço não abre');
    await ir('#jogo=wumboss&aventura=Fuga');
    expect(cartao().id).toBe('regras');
  });

  it('têm cada uma o seu placar, e a de um arquivo não tem nenhum', async () => {
    vi.useFakeTimers();
    const { pagina, ir, rotulos } = await comAventuras();
    const guardados = new Map<string, string>();
    const recordes = new Recordes(() => ({
      getItem: (chave) => guardados.get(chave) ?? null,
      setItem: (chave, valor) => guardados.set(chave, valor),
    }));
    acompanharRecordes(pagina, recordes, (mesa) => mesa.obter(Origem));
    for (const nome of ['fuga', 'volta', 'fuga']) {
      await ir(`#aventura=${nome}`);
      pagina.enviar('mover leste');
    }
    pagina.jogarMapa({ ...prontas[0].abrir(raiz.get(CATALOGO)), id: undefined });
    pagina.enviar('mover leste');
    vi.runAllTimers();
    expect(rotulos()).toEqual(['Jogar de novo', 'Tela de título', 'Outros jogos']);
    expect(recordes.listar().map(({ modo, mapa, vitorias }) => [modo, mapa, vitorias])).toEqual([
      ['aventura', 'volta', 1],
      ['aventura', 'fuga', 2],
    ]);
  });
});
