import { ContainerModule } from 'inversify';
import { describe, expect, it } from 'vitest';
import { ajustesDe } from '../../../controller/wumboss/ajustes';
import { moduloDaEscuta } from '../../../ferramentas/laboratorio/quadro/moduloDaEscuta';
import { Recepcao } from '../../../ferramentas/laboratorio/quadro/Recepcao';
import type { Ficha } from '../../../model/nucleo/Ficha';
import type { Peca } from '../../../model/wumboss/Peca';
import { LinhaDoTempo } from '../../../model/wumboss/retratos/LinhaDoTempo';
import { descobrirEntidades } from '../../../src/descobrirEntidades';
import { Mesa } from '../../../src/Mesa';
import { criarRaiz } from '../../../src/raiz';
import { OBSERVADOR } from '../../../src/tokens';
import { cartucho as wumboss } from '../../../src/wumboss/cartucho';
import { criarCatalogo } from '../../../src/wumboss/criarPartida';
import { JogadaRecusada } from '../../../model/nucleo/erros/JogadaRecusada';
import { Acao } from '../../../model/wumboss/Acao';
import { Acervo } from '../../../model/wumboss/Acervo';
import { Habitante } from '../../../model/wumboss/Habitante';
import type { Submundo } from '../../../model/wumboss/Submundo';
import { Partida } from '../../../model/nucleo/Partida';
import { Orc } from '../../../model/wumboss/entidades/inimigos/Orc';
import { localizarFalha } from '../../../ferramentas/laboratorio/arena/localizarFalha';
import { arenaPara } from '../../../ferramentas/laboratorio/quadro/arenas';
import { Escuta } from '../../../ferramentas/laboratorio/quadro/Escuta';
import { acharCobaia, moduloDaArena } from '../../../ferramentas/laboratorio/quadro/moduloDaArena';
import type { Pedido } from '../../../ferramentas/laboratorio/quadro/Pedido';
import type { Relato } from '../../../ferramentas/laboratorio/quadro/Relato';
import { ENVIAR, PARTIDA } from '../../../view/tokens';

class Ermitao extends Habitante {
  static readonly ficha: Ficha = { id: 'ermitao', nome: 'Ermitão', emoji: '🧓' };
  /** Só volta atrás se o desfazer consegue jogar a partida de novo. */
  #visitas = 0;
  override aoEsbarrar(_heroi: unknown, jogo: Submundo): void {
    jogo.narrar(`Visita ${++this.#visitas}`);
  }
}

/** Mexe antes de conferir, que é o que o escrivão existe para pegar. */
class Trapacear extends Acao {
  readonly verbo = 'trapaçar';
  readonly descricao = 'ganha uma espada, e recusa';
  override readonly tecla = 'j';
  executar(jogo: Submundo): void {
    jogo.heroi.guardar(jogo.fabrica.criar('espada', 'item'));
    throw new JogadaRecusada('Não vale.');
  }
}

const catalogo = criarCatalogo(Ermitao, Trapacear) as Acervo;
const raiz = criarRaiz(catalogo);

function lutar(id: string, ajustes: Partial<Pedido> = {}, ...modulos: ContainerModule[]) {
  const pedido: Pedido = {
    id,
    lugar: 'arena',
    equipamento: [],
    alvo: 'heroi',
    criacoes: [],
    ...ajustes,
  };
  const cobaia = acharCobaia(pedido, catalogo);
  const sala = pedido.lugar === 'arena' ? arenaPara(cobaia) : undefined;
  const sessao = { recomecar() {}, sair() {} };
  const opcoes = { semente: 'a', modo: 'classico', sala };
  const mesa = new Mesa(
    raiz,
    wumboss,
    ajustesDe(opcoes),
    sessao,
    moduloDaArena(pedido, cobaia),
    ...modulos,
  );
  mesa.comecar();
  return { mesa, jogo: mesa.partida.jogo };
}

describe('a arena', () => {
  it('mostra cada tipo de entidade, e a mantém depois de desfazer', () => {
    expect(lutar('gatinho').jogo.sala.inimigos).toMatchObject([{ tipo: 'gatinho', alerta: true }]);
    expect(lutar('veneno').jogo.sala.celula({ x: 3, y: 3 }).terreno.tipo).toBe('veneno');
    expect(lutar('furia').jogo.heroi.efeitos).toMatchObject([{ tipo: 'furia' }]);
    const { inimigos } = lutar('furia', { alvo: 'inimigos' }).jogo.sala;
    expect(inimigos.map(({ efeitos }) => efeitos.length)).toEqual([1, 1]);
    for (const id of ['armadura', 'espada']) {
      const { mesa, jogo } = lutar(id);
      for (const comando of ['leste', 'desfazer', 'leste']) mesa.enviar(comando);
      expect([jogo.turno, jogo.heroi.procurar(id)?.tipo]).toEqual([1, id]);
    }
  });

  it.each(['arena', 'caverna'] as const)('na %s, joga com o herói e traz o habitante', (lugar) => {
    const { mesa, jogo } = lutar('cacadora', { lugar });
    for (const comando of ['esperar', 'esperar', 'desfazer']) mesa.enviar(comando);
    expect([jogo.turno, jogo.heroi.tipo, jogo.heroi.arma?.tipo]).toEqual([1, 'cacadora', 'arco']);
    expect(lutar('ermitao', { lugar }).jogo.sala.personagens).toContainEqual(expect.any(Ermitao));
  });

  it('é montada de novo a cada desfazer, com o equipamento', () => {
    const { mesa, jogo } = lutar('ermitao', { equipamento: ['tocha'] });
    const ditos: string[] = [];
    mesa.partida.observar('narrou', ({ texto }) => ditos.push(texto));
    for (const comando of ['leste', 'desfazer', 'leste']) mesa.enviar(comando);
    expect(ditos).toEqual(['Visita 1', 'Visita 1']);
    expect([mesa.partida.historico.length, jogo.heroi.visao]).toEqual([1, 5]);
  });

  it('equipa o herói, e na caverna põe a entidade na primeira sala', () => {
    const { jogo } = lutar('gatinho', { lugar: 'caverna', equipamento: ['apagada', 'arco'] });
    expect([jogo.heroi.arma?.tipo, jogo.heroi.procurar('flecha')?.quantidade]).toEqual([
      'arco',
      10,
    ]);
    expect(jogo.sala.inimigos.map(({ tipo }) => tipo)).toContain('gatinho');
  });
});

describe('o inspetor', () => {
  const escutar = (relatos: Relato[], ...arquivos: [unknown, string][]) =>
    moduloDaEscuta(
      new Escuta(['gatinho'], (um) => relatos.push(um)),
      new Recepcao(new Map(arquivos)),
    );

  it('conta o comando, os eventos e só os observadores que foram chamados', async () => {
    const relatos: Relato[] = [];
    let cancelar = () => {};
    const espiao = new ContainerModule(({ bind }) => {
      const observar = (partida: Partida) => (cancelar = partida.observar('recusou', () => {}));
      bind(OBSERVADOR).toResolvedValue(observar, [Partida]);
    });
    const { mesa } = lutar('orc', {}, espiao, escutar(relatos));
    mesa.enviar('leste');
    mesa.enviar('xyz');
    cancelar();
    mesa.enviar('xyz');
    await Promise.resolve();

    const [, andou, observado, sozinho] = relatos;
    expect(andou).toMatchObject({ texto: 'leste', aceito: true });
    expect(andou?.comando).toContain('verbo: "mover"');
    expect(andou?.eventos[0]?.dados).toBe('criatura: Heroi, de: (2, 3), para: (3, 3)');
    expect(observado?.comando).toBeUndefined();
    expect(observado?.eventos[0]?.observadores).toHaveLength(1);
    expect(sozinho?.eventos).toMatchObject([{ tipo: 'recusou', observadores: [] }]);
  });

  it('mostra a ação chamada e o escrivão, esconde o "pediu", e não conta o que o desfazer repete', async () => {
    const relatos: Relato[] = [];
    const escuta = escutar(relatos, [LinhaDoTempo, 'model/LinhaDoTempo.ts']);
    const { mesa, jogo } = lutar('', { verbo: 'trapacar' }, escuta);
    const comandos = ['trapaçar', 'esperar', 'desfazer'];
    for (const comando of comandos) mesa.enviar(comando);
    expect([jogo.turno, jogo.heroi.procurar('espada')?.tipo]).toEqual([0, 'espada']);
    expect(mesa.partida.historico).toMatchObject([{ avulso: true }]);
    mesa.enviar('desfazer');
    expect(jogo.heroi.procurar('espada')).toBeUndefined();
    await Promise.resolve();

    const [comeco, trapaca, , desfez] = relatos;
    expect(relatos.map(({ texto }) => texto)).toEqual(['', ...comandos, 'desfazer']);
    expect(comeco?.eventos.map(({ dados }) => dados).join()).toContain(
      'aperte J, ou digite "trapaçar"',
    );
    expect(trapaca).toMatchObject({ aceito: false, ganchos: ['Trapacear.executar'] });
    expect(trapaca?.eventos.map(({ tipo }) => tipo)).toEqual(['recusou', 'mudou']);
    expect(desfez?.eventos.find(({ tipo }) => tipo === 'mudou')?.observadores).toEqual([
      'model/LinhaDoTempo.ts',
      'controller/wumboss/Escrivao.ts',
    ]);
  });

  it('diz quem enviou, quem observou e que ganchos da criação foram chamados', async () => {
    const narrar = (partida: Partida) => partida.observar('mudou', () => {});
    class Lupa {
      constructor(readonly partida: Partida) {
        narrar(partida);
      }
    }
    class Painel {
      constructor(
        partida: Partida,
        _lupa: Lupa,
        readonly enviar: (texto: string) => void,
      ) {
        narrar(partida);
      }
    }
    const telas = new ContainerModule(({ bind }) => {
      bind(Lupa).toResolvedValue((partida: Partida) => new Lupa(partida), [PARTIDA]);
      bind(Painel).toResolvedValue(
        (a: Partida, b: Lupa, c: Painel['enviar']) => new Painel(a, b, c),
        [PARTIDA, Lupa, ENVIAR],
      );
      bind(OBSERVADOR).toService(Painel);
    });
    const relatos: Relato[] = [];
    const escuta = escutar(
      relatos,
      [Lupa, 'view/Lupa.ts'],
      [Painel, 'view/Painel.ts'],
      [LinhaDoTempo, 'model/LinhaDoTempo.ts'],
    );
    const { mesa } = lutar('gatinho', {}, telas, escuta);
    mesa.obter(Painel).enviar('esperar');
    mesa.enviar('desfazer');
    await Promise.resolve();

    const [, esperou, desfez] = relatos;
    expect(esperou).toMatchObject({
      origem: 'view/Painel.ts',
      ganchos: ['Esperar.executar', 'Gatinho.agir'],
    });
    expect(esperou?.eventos.at(-1)?.observadores).toEqual([
      'model/LinhaDoTempo.ts',
      'view/Lupa.ts',
      'view/Painel.ts',
    ]);
    expect(desfez).toMatchObject({ origem: 'controller/pagina/Pagina.ts', ganchos: [] });
  });
});

describe('uma ficha errada', () => {
  const texto =
    "class A {\nid: 'bom',\nsimbolo: 'b',\n}\nclass B {\nid: 'ID',\nsimbolo: 'SIMBOLO',\n}";

  it.each([
    ['orc', 'z', 6],
    ['novo', 'o', 7],
    ['Com Espaço', 'z', 6],
    ['novo', '??', 7],
  ])('com id %s e símbolo %s é apontada na linha %i', (id, simbolo, linha) => {
    class Errada extends Orc {
      static override readonly ficha: Ficha = { ...Orc.ficha, id, simbolo };
    }
    let mensagem = '';
    try {
      descobrirEntidades<Peca>({ 'model/Orc.ts': { Orc }, 'model/Minha.ts': { Errada } });
    } catch (erro) {
      mensagem = (erro as Error).message;
    }
    const meus = new Map([['model/Minha.ts', texto.replace('ID', id).replace('SIMBOLO', simbolo)]]);
    const falha = {
      tipo: 'erro',
      mensagem,
      pilha: [{ arquivo: 'src/raiz.ts', linha: 1 }],
    } as const;
    expect(localizarFalha(falha, meus).pilha).toEqual([{ arquivo: 'model/Minha.ts', linha }]);
  });
});

it.each([
  [{ verbo: 'duas palavras' }, 2],
  [{ verbo: 'sair' }, 2],
  [{ verbo: 'trapacar', tecla: 'K' }, 2],
  [{ verbo: 'pular' }, 3],
  [{ turnos: -1 }, 4],
])('uma ação com %j é apontada na linha %i', (campos, linha) => {
  class Errada extends Trapacear {
    constructor() {
      super();
      Object.assign(this, campos);
    }
  }
  let mensagem = '';
  try {
    new Acervo([], [Trapacear, Errada], new Map([[Errada, 'model/Minha.ts']]));
  } catch (erro) {
    mensagem = (erro as Error).message;
  }
  const meus = new Map([['model/Minha.ts', 'class A {\nverbo = 1;\ntecla = 1;\nturnos = 1;\n}']]);
  const { pilha } = localizarFalha({ tipo: 'erro', mensagem, pilha: [] }, meus);
  expect(pilha).toEqual([{ arquivo: 'model/Minha.ts', linha }]);
});
