import { describe, expect, it } from 'vitest';
import { Vistoria } from '../../../controller/arquivos/vitoria/Vistoria';
import {
  Acao,
  ALVO,
  CASA,
  criarCatalogo,
  criarPartida,
  DIRECAO,
  escolha,
  Habitante,
  ITEM,
  Item,
  JogadaRecusada,
  numero,
  vizinha,
} from '../../../src/biblioteca';
import { descobrirAcoes } from '../../../src/wumboss/descobrirAcoes';
import { abrirSala, dar } from '../../apoio/partidas';

class Lancar extends Acao {
  readonly verbo = 'Lançar';
  readonly descricao = 'lança um feitiço';
  override readonly parametros = [escolha('fogo', 'Bola de Gelo'), DIRECAO];
  override readonly turnos = 2;
  override readonly tecla = 'L';
  private mana = 2;

  executar(jogo, feitico, direcao) {
    if (this.mana === 0) throw new JogadaRecusada('Sem mana.');
    this.mana--;
    jogo.narrar(`${feitico} para o ${direcao}`);
    const { criatura } = jogo.sala.celula(vizinha(jogo.heroi.posicao, direcao));
    criatura?.receberDano(1, jogo.heroi, jogo);
  }
}

class Zarabatana extends Item {
  static readonly ficha = { id: 'zarabatana', nome: 'Cano de Sopro', simbolo: '§', emoji: '🎋' };
  override readonly verbo = 'usar';
  override readonly tipoDeAlvo = ALVO;
  override readonly turnosDeUso = 1;

  override usar(_heroi, jogo, alvo) {
    alvo.receberDano(1, this, jogo);
  }
}

function abrir(sala: string, ...classes) {
  const catalogo = criarCatalogo(...classes);
  const borda = 'P'.repeat(sala.length + 2);
  const aberta = criarPartida({ catalogo, sala: `${borda}\nP${sala}P\n${borda}` });
  const ditos: string[] = [];
  aberta.observar('narrou', ({ texto }) => ditos.push(texto));
  aberta.observar('avisou', ({ texto }) => ditos.push(texto));
  aberta.observar('recusou', ({ motivo }) => ditos.push(motivo));
  const jogar = (textos: string) => textos.split(',').forEach(aberta.enviar);
  return { ...aberta, catalogo, ditos, jogar };
}

describe('uma ação nova', () => {
  it('é lida com ou sem acentos, recebe os valores como os declarou e gasta os seus turnos', () => {
    const { jogar, jogo, ditos, partida } = abrir('@o_', Lancar);
    jogar('LANÇAR bola de gelo para a direita');
    expect(ditos).toEqual(['Bola de Gelo para o leste']);
    expect([jogo.turno, jogo.sala.inimigos[0].vida]).toEqual([2, 3]);
    expect(partida.historico[0].comando.argumentos).toEqual(['bola-de-gelo', 'leste']);
  });

  it('entra na ajuda, e os enganos ganham sugestão', () => {
    const { jogar, ditos, jogo } = abrir('@_>', Lancar);
    jogar('ajuda,lancar fgo norte,lancar fogo nrte,lancar fogo,lancar');
    expect(ditos[0]).toContain('lancar fogo|Bola de Gelo DIREÇÃO: lança um feitiço');
    expect(ditos.slice(1)).toEqual([
      '"fgo" não é uma das opções: fogo, Bola de Gelo. Você quis dizer "lancar fogo"?',
      '"nrte" não é uma direção. Você quis dizer "lancar fogo norte"?',
      expect.stringMatching(/^Falta a direção/),
      'Falta escolher uma das opções: fogo, Bola de Gelo.',
    ]);
    expect(jogo.turno).toBe(0);
  });

  it('tem os próprios campos desfeitos e salvos', () => {
    const { jogar, ditos, jogo, salvar, catalogo } = abrir('@_>', Lancar);
    jogar('lancar fogo sul,lancar fogo sul,lancar fogo sul');
    expect([ditos.at(-1), jogo.turno]).toEqual(['Sem mana.', 4]);
    jogar('desfazer');
    const outra = criarPartida({ catalogo, salvo: salvar() });
    for (let i = 0; i < 3; i++) outra.enviar('lancar fogo sul');
    expect(outra.jogo.turno).toBe(4);
  });

  it('pode pedir um item, uma casa e um número', () => {
    const recebidos = [];
    class Jogar extends Acao {
      readonly verbo = 'arremessar';
      readonly descricao = 'atira algo';
      override readonly parametros = [ITEM, CASA, numero(1, 3)];
      executar(_jogo, ...valores) {
        recebidos.push(valores);
      }
    }
    const { jogar, jogo, ditos } = abrir('@_______>', Jogar);
    jogar('arremessar a faquinha em 2 1 3,arremessar faquinha 8 1 3,arremessar faquinha 2 1 4');
    expect(recebidos).toEqual([[jogo.heroi.arma, { x: 2, y: 1 }, 3]]);
    expect(ditos).toEqual(['Daqui você não vê a casa (8, 1).', 'O número deve ficar entre 1 e 3.']);
  });

  it('com defeito, vira um aviso e o turno passa', () => {
    class Tropecar extends Acao {
      readonly verbo = 'tropecar';
      readonly descricao = 'cai';
      executar() {
        throw new TypeError('ops');
      }
    }
    const { jogar, jogo, ditos } = abrir('@_>', Tropecar);
    jogar('tropecar');
    expect(ditos).toEqual([expect.stringMatching(/Tropecar.*"executar": ops/)]);
    expect(jogo.turno).toBe(1);
  });

  it.each([
    [{ verbo: 'dar tchau' }, /Errada: o campo "verbo"/],
    [{ verbo: 'Dica' }, /"dica" já é um comando/],
    [{ verbo: 'mover' }, /Mover e Errada têm o verbo "mover"/],
    [{ tecla: 'o' }, /Olhar e Errada têm a tecla "O"/],
    [{ turnos: -1 }, /"turnos"/],
    [{ parametros: ['direcao'] }, /"parametros"/],
  ])('é recusada com %j', (campos, mensagem) => {
    class Errada extends Lancar {
      constructor() {
        super();
        Object.assign(this, campos);
      }
    }
    expect(() => criarCatalogo(Errada)).toThrow(mensagem);
  });

  it('sem export, tem o arquivo apontado', () => {
    expect(() => descobrirAcoes({ '../../model/Pular.ts': {} })).toThrow(/^model\/Pular.ts não/);
  });
});

describe('um item com alvo', () => {
  it('é mirado por direção ou por casa, e gasta o turno que declara', () => {
    const { jogar, jogo, ditos } = abrir('@§__o', Zarabatana);
    jogar('leste,usar cano de sopro,usar faquinha leste');
    expect(ditos).toEqual([
      'Falta mirar: "usar zarabatana X Y ou DIREÇÃO".',
      'Não é preciso mirar para usar a Faquinha.',
    ]);
    jogar('usar cano de sopro para o leste');
    const [orc] = jogo.sala.inimigos;
    jogar(`usar zarabatana ${orc.posicao.x} ${orc.posicao.y}`);
    expect([orc.vida, jogo.turno]).toEqual([2, 3]);
  });
});

describe('largar', () => {
  it('deixa a pilha no chão, de onde ela pode ser pega outra vez', () => {
    const { jogar, jogo } = abrirSala('@_>');
    dar(jogo, 'flecha', 'flecha');
    jogar('largar flecha');
    expect([jogo.heroi.procurar('flecha'), jogo.turno]).toEqual([undefined, 1]);
    jogar('leste,oeste');
    expect(jogo.heroi.procurar('flecha')?.quantidade).toBe(2);
  });

  it('tira a arma da mão, e desfazer a devolve', () => {
    const { jogar, jogo } = abrirSala('@_>');
    jogar('largar faquinha');
    expect([jogo.heroi.arma, jogo.heroi.ataque]).toEqual([undefined, 0]);
    jogar('desfazer');
    expect(jogo.heroi.arma).toBe(jogo.heroi.mochila[0]);
  });
});

it('uma ação que muda o jogo antes de recusar entra no histórico assim mesmo', () => {
  class Apostar extends Acao {
    readonly verbo = 'apostar';
    readonly descricao = 'perde a faquinha';
    executar(jogo) {
      jogo.heroi.gastar('faquinha');
      throw new JogadaRecusada('Perdeu.');
    }
  }
  const { jogar, jogo, salvar, catalogo } = abrir('@_>', Apostar);
  jogar('apostar,esperar,desfazer');
  const outra = criarPartida({ catalogo, salvo: salvar() });
  expect([jogo.heroi.mochila, outra.jogo.heroi.mochila]).toEqual([[], []]);
  outra.enviar('desfazer');
  expect(outra.jogo.heroi.arma?.tipo).toBe('faquinha');
});

it('desfazer até o começo não vira um lance, mesmo que jogar de novo dê outro jogo', () => {
  let fabricadas = 0;
  class Numerada extends Zarabatana {
    static override readonly ficha = Zarabatana.ficha;
    readonly serie = ++fabricadas;
  }
  const { jogar, partida } = abrir('@§>', Numerada);
  jogar('esperar,desfazer');
  expect(partida.historico).toEqual([]);
});

it('a dica não manda ferir quem não é hostil, nem para abrir caminho', () => {
  class Porteiro extends Habitante {
    static readonly ficha = { id: 'porteiro', nome: 'Porteiro', simbolo: '§', emoji: '🙂' };
    override readonly vidaMaxima = 1;
  }
  const { jogar, ditos } = abrir('@§>', Lancar, Porteiro);
  jogar('dica');
  expect(ditos).toEqual([expect.not.stringContaining('lancar')]);
});

it('a vistoria de uma sala não condena o que uma magia pode resolver', () => {
  const planta = { nome: 'Teste', linhas: ['PPPPP', 'P@_oP', 'PPPPP'] };
  const vence = (...classes) => new Vistoria(planta, criarCatalogo(...classes)).daParaVencer();
  expect([vence(), vence(Lancar)]).toEqual([false, true]);
});
