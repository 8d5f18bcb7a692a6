// Cada caso é uma função que declara as classes. Chamá-la de novo faz o papel de outro programa, que
// nunca viu as ajudantes nem os campos `static` do primeiro.
import { describe, expect, test } from 'vitest';
import { PartidasGuardadas } from '../../controller/wumboss/salvamento/PartidasGuardadas';
import { RoboEsperto } from '../../model/wumboss/robos/RoboEsperto';
import { criarCatalogo, criarPartida, Efeito, Inimigo, Item } from '../../src/biblioteca';
import { moduloDeSalvamento, salvarJogo, prepararReprise } from '../../src/wumboss/jogoSalvo';
import { carregar, CLASSICO, Gaveta, montar, raizCom } from './apoio';

abstract class Bicho extends Inimigo {
  static readonly ficha = { id: 'bicho', nome: 'Bicho', simbolo: 'Þ', emoji: '🧌' };
  vidaMaxima = 4;
  ataque = 0;
  defesa = 0;
}

/** Em todos, `conta` diz quantas vezes o bicho agiu, ou dá outra coisa se algo voltou errado. */
const A_VISTA = {
  'um estado trocado por outro'() {
    class Calmo {
      vezes = 0;
      depois = () => new Bravo(1);
    }
    class Bravo {
      constructor(public vezes) {}
      depois() {
        return new Bravo(this.vezes + 1);
      }
    }
    return class extends Bicho {
      estado = new Calmo();
      agir = () => void (this.estado = this.estado.depois());
      conta = () => this.estado.vezes;
    };
  },
  'uma ajudante que aponta para o dono'() {
    class Sombra {
      vezes = 0;
      nome;
      constructor(public dono) {
        this.nome = dono.ficha.nome;
      }
    }
    return class extends Bicho {
      sombra = new Sombra(this);
      agir = () => void this.sombra.vezes++;
      conta = () => this.sombra.dono === this && this.sombra.vezes;
    };
  },
  'o jogo e as partes dele'() {
    return class extends Bicho {
      vezes = 0;
      guardados;
      aoSerAvistado(jogo) {
        super.aoSerAvistado(jogo);
        this.guardados = [jogo, jogo.sorteio, jogo.caverna, jogo.visao, jogo.fabrica];
      }
      agir = () => void this.vezes++;
      conta = (jogo) =>
        [jogo, jogo.sorteio, jogo.caverna, jogo.visao, jogo.fabrica].every(
          (parte, i) => parte === this.guardados[i],
        ) && this.vezes;
    };
  },
  'dois campos com a mesma lista'() {
    return class extends Bicho {
      uma = [];
      outra = [];
      vazia = [];
      outraVazia = [];
      agir() {
        [this.outra, this.outraVazia] = [this.uma, this.vazia];
        this.uma.push(1);
      }
      conta = () => this.uma === this.outra && this.vazia === this.outraVazia && this.outra.length;
    };
  },
  'uma lista dividida com o herói'() {
    return class extends Bicho {
      lista = new Map();
      agir(jogo) {
        jogo.heroi.lista = this.lista.set({ $: jogo.turno }, this.lista);
      }
      conta = (jogo) =>
        [jogo.heroi.lista, ...this.lista.values()].every((uma) => uma === this.lista) &&
        [...this.lista.keys()].at(-1).$;
    };
  },
  'uma roda de milhares de elos'() {
    class Elo {
      proximo = this;
    }
    return class extends Bicho {
      roda = new Elo();
      agir() {
        for (let i = 0; i < 2000; i++) {
          this.roda.proximo = Object.assign(new Elo(), { proximo: this.roda.proximo });
        }
      }
      conta() {
        let elos = 0;
        for (let elo = this.roda.proximo; elo !== this.roda; elo = elo.proximo) {
          if (elo instanceof Elo) elos++;
        }
        return elos / 2000;
      }
    };
  },
  'um efeito que não está no catálogo'() {
    class Coceira extends Efeito {
      static readonly ficha = { id: 'coceira', nome: 'Coceira', emoji: '🌀' };
      duracao = 9;
      constructor(public grau) {
        super();
      }
    }
    return class extends Bicho {
      agir = (jogo) => jogo.heroi.receberEfeito(new Coceira(jogo.turno));
      conta = ({ heroi }) => heroi.efeitos[0] instanceof Coceira && heroi.efeitos[0].grau;
    };
  },
};

const ESCONDIDOS = {
  'um campo com #'() {
    return class extends Bicho {
      #n = 0;
      agir() {
        this.#n++;
      }
      conta = () => this.#n;
    };
  },
  'uma ajudante com #, e o jogo em outro'() {
    class Contador {
      #n = 0;
      somar = () => ++this.#n;
      ler = () => this.#n;
    }
    return class extends Bicho {
      #jogo;
      contador = new Contador();
      aoSerAvistado(jogo) {
        super.aoSerAvistado(jogo);
        this.#jogo = jogo;
      }
      agir() {
        this.#jogo.narrar(String(this.contador.somar()));
      }
      conta = (jogo) => jogo === this.#jogo && this.contador.ler();
    };
  },
  'uma função trocada por outra'() {
    return class extends Bicho {
      conta = () => 0;
      agir() {
        const n = this.conta() + 1;
        this.conta = () => n;
      }
    };
  },
  'uma data e um inteiro enorme'() {
    return class extends Bicho {
      data = new Date(0);
      enorme = 0n;
      agir = () => void this.data.setTime(Number(++this.enorme));
      conta = () => this.data.getTime();
    };
  },
  'um # ao lado de um contador static'() {
    return class Numerado extends Bicho {
      static criados = 0;
      static vezes = 0;
      numero = ++Numerado.criados;
      vidaMaxima = 3 + this.numero;
      #n = 0;
      agir() {
        this.#n++;
        this.defesa = ++Numerado.vezes;
      }
      conta = () => this.defesa === Numerado.vezes && this.#n;
    };
  },
};

function abrir(Classe, pedido = {}) {
  const sala = 'P,P,P,P,P\nP,@,_,Þ,P\nP,P,P,P,P';
  const aberta = criarPartida({ catalogo: criarCatalogo(Classe), sala, ...pedido });
  const { jogo } = aberta;
  const queixas: string[] = [];
  aberta.observar('recusou', ({ motivo }) => queixas.push(motivo));
  aberta.observar('avisou', ({ texto }) => /desfez|Dica/.test(texto) || queixas.push(texto));
  const jogar = (textos) => {
    textos.split(',').forEach(aberta.enviar);
    return [jogo.turno, jogo.sala.inimigos[0].conta(jogo)];
  };
  return { ...aberta, queixas, jogar };
}

/** A mesma classe, depois de uma mudança que faz os mesmos comandos darem outro jogo. */
const comOutrasRegras = (Classe) =>
  class extends Classe {
    aoSerAvistado(jogo) {
      jogo.sorteio.inteiro(0, 9);
      super.aoSerAvistado(jogo);
    }
  };

describe.each(Object.entries({ ...A_VISTA, ...ESCONDIDOS }))('%s', (_nome, declarar) => {
  test('desfazer volta um turno de cada vez', () => {
    const { jogar, queixas } = abrir(declarar());
    expect(jogar('esperar,esperar,esperar,desfazer')).toEqual([2, 2]);
    expect(jogar('desfazer')).toEqual([1, 1]);
    expect(jogar('esperar,esperar,esperar,desfazer,desfazer,desfazer')).toEqual([1, 1]);
    expect(queixas).toEqual([]);
  });

  test('volta de um jogo salvo, aqui e em outro programa, e ainda desfaz', () => {
    const Classe = declarar();
    abrir(Classe).jogar('esperar');
    const antes = abrir(Classe);
    antes.jogar('esperar,esperar,esperar');
    const salvo = antes.salvar();
    for (const Outra of [Classe, declarar()]) {
      const { jogar, queixas, salvar } = abrir(Outra, { salvo });
      expect(salvar()).toBe(salvo);
      expect(jogar('olhar')).toEqual([3, 3]);
      expect(jogar('esperar,desfazer,desfazer')).toEqual([2, 2]);
      expect(queixas).toEqual([]);
    }
  });

  test('a dica e o robô pensam sem mexer nele', () => {
    const { jogo, jogar, queixas } = abrir(declarar());
    expect(jogar('esperar,dica')).toEqual([1, 1]);
    expect(new RoboEsperto().proximosComandos(jogo)).not.toEqual([]);
    expect(jogar('esperar,esperar,desfazer')).toEqual([2, 2]);
    expect(queixas).toEqual([]);
  });
});

test.each(Object.entries(A_VISTA))('com outras regras, o retrato traz %s', (_nome, declarar) => {
  const antes = abrir(declarar());
  antes.jogar('esperar,esperar,esperar');
  const { jogar, queixas } = abrir(comOutrasRegras(declarar()), { salvo: antes.salvar() });
  expect(jogar('olhar')).toEqual([3, 3]);
  expect(jogar('esperar,esperar,desfazer')).toEqual([4, 4]);
  expect(queixas).toEqual([expect.stringMatching(/do retrato.*inicial: os campos com #/)]);
});

test('o que o retrato não traz é dito, e o que vem depois dele não se perde mais', () => {
  const declarar = ESCONDIDOS['uma função trocada por outra'];
  const Antiga = class extends declarar() {
    agir() {
      super.agir();
      this.ataque++;
    }
  };
  const antes = abrir(Antiga);
  antes.jogar('esperar,esperar');
  const depois = abrir(declarar(), { salvo: antes.salvar() });
  expect(depois.jogar('esperar,esperar,esperar,desfazer')).toEqual([4, 2]);
  expect(depois.queixas).toEqual([expect.stringContaining('"conta" (Bicho)')]);

  const deNovo = abrir(declarar(), { salvo: depois.salvar() });
  expect(deNovo.jogar('olhar')).toEqual([4, 2]);
  expect(deNovo.jogar('desfazer,desfazer,desfazer')).toEqual([2, 0]);
  expect(deNovo.queixas).toEqual([expect.stringMatching(/Não dá para voltar mais/)]);

  const gaveta = new Gaveta();
  const guardadas = new PartidasGuardadas(() => gaveta);
  carregar(raizCom(declarar()), depois.salvar(), moduloDeSalvamento(guardadas)).jogar('esperar');
  const salvo = guardadas.ler(guardadas.listar()[0].id);
  expect(abrir(declarar(), { salvo }).jogar('olhar')).toEqual([5, 3]);
});

test('um static que ninguém alcança não impede de desfazer, depois de abrir em outro programa', () => {
  const declarar = () =>
    class Relogio extends Bicho {
      static #tiques = 0;
      hora = 0;
      agir() {
        this.hora = ++Relogio.#tiques;
      }
      conta = () => this.hora;
    };
  const antes = abrir(declarar());
  expect(antes.jogar('esperar,esperar,esperar')).toEqual([3, 3]);
  const { jogar, queixas } = abrir(declarar(), { salvo: antes.salvar() });
  expect([jogar('desfazer'), jogar('desfazer'), queixas]).toEqual([[2, 2], [1, 1], []]);
});

describe('o que muda a caverna de uma partida para a outra', () => {
  const caverna = ({ caverna: { salas }, turno }) =>
    JSON.stringify([turno, salas.map(({ nome, ocupantes }) => [nome, ocupantes])]);
  const sorteado = (quantos) =>
    class extends Item {
      static readonly ficha = { id: 'moeda', nome: 'Moeda', emoji: '🪙', frequencia: 50 };
      static criadas = 0;
      aoSerCriado(sorteio) {
        for (let i = quantos(this.constructor) % 7; i > 0; i--) sorteio.inteiro(0, 9);
      }
    };
  let solta = 0;

  test.each([
    ['um campo static', () => sorteado((Classe) => ++Classe.criadas), true],
    ['uma variável fora da classe', () => sorteado(() => ++solta), false],
  ])('%s não leva a outro turno nem a outra caverna', (_nome, declarar, temReprise) => {
    const raiz = raizCom(declarar());
    const [outra, { mesa, jogo, jogar }] = [montar(raiz, CLASSICO), montar(raiz, CLASSICO)];
    expect(caverna(outra.jogo)).not.toBe(caverna(jogo));
    const estados = [0, 1, 2].map(() => (jogar('esperar'), caverna(jogo)));
    montar(raiz, CLASSICO);

    for (const onde of [raiz, raizCom(declarar())]) {
      expect(caverna(carregar(onde, salvarJogo(mesa)).jogo)).toBe(estados[2]);
    }
    if (temReprise) {
      const { opcoes, modulo, comandos } = prepararReprise(raiz, mesa);
      for (const plateia of [montar(raiz, opcoes, modulo), montar(raiz, opcoes, modulo)]) {
        comandos.forEach(plateia.jogar);
        expect(caverna(plateia.jogo)).toBe(estados[2]);
      }
    } else {
      expect(() => prepararReprise(raiz, mesa)).toThrow(/fora da partida/);
    }
    for (const estado of [estados[1], estados[0]]) {
      jogar('desfazer');
      expect(caverna(jogo)).toBe(estado);
    }
  });
});

test('o que um item faz em uma sala distante fica, no desfazer e no salvamento automático', () => {
  class Esporo extends Item {
    static readonly ficha = { id: 'faquinha', nome: 'Esporo', emoji: '🍄' };
    verbo = 'usar';
    usar(_heroi, jogo) {
      const sala = jogo.caverna.sala(5);
      const { posicao } = sala.celulas.valores.find(({ livre }) => livre);
      sala.colocar(jogo.fabrica.criar('cogumelo', 'item'), posicao);
      jogo.caverna.sala(7).inimigos[0].alerta = true;
    }
  }
  const longe = ({ caverna }) => [caverna.sala(5).itens.length, caverna.sala(7).inimigos[0].alerta];
  const gaveta = new Gaveta();
  const guardadas = new PartidasGuardadas(() => gaveta);
  const { jogo, jogar } = montar(raizCom(Esporo), CLASSICO, moduloDeSalvamento(guardadas));
  const [itens] = longe(jogo);

  for (const comandos of ['esperar,usar faquinha', 'esperar,desfazer']) {
    jogar(comandos);
    expect(longe(jogo)).toEqual([itens + 1, true]);
    // Com um esporo que já não faz nada, só o retrato pode trazer o cogumelo.
    const Seco = class extends Esporo {
      usar() {}
    };
    for (const Classe of [Esporo, Seco]) {
      const texto = guardadas.ler(guardadas.listar()[0].id);
      expect(longe(carregar(raizCom(Classe), texto).jogo)).toEqual([itens + 1, true]);
    }
  }
  jogar('desfazer');
  expect(longe(jogo)).toEqual([itens, false]);
});
