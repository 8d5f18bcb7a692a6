import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { alcancaveis } from '../../../model/grade/caminhos';
import { DIRECOES, OPOSTA } from '../../../model/grade/Direcao';
import { distancia, vizinha } from '../../../model/grade/posicoes';
import { ErroDeSala } from '../../../model/wumboss/ErroDeSala';
import { Mesa } from '../../../src/Mesa';
import { criarRaiz } from '../../../src/raiz';
import { PLANTAS } from '../../../src/tokens';
import { cartucho as wumboss } from '../../../src/wumboss/cartucho';
import { carregarPlantas } from '../../../src/wumboss/conteudo';
import { amostra } from '../../apoio/amostra';
import { abrir, abrirSala, abrirSemDesfazer, catalogoFixo, dar } from '../../apoio/partidas';

const plantas = carregarPlantas(catalogoFixo());
const tipoDaSala = ({ nome }) =>
  [...plantas].find(([, lista]) => lista.some((p) => p.nome === nome))![0];
const cavernas = Array.from(
  { length: 400 },
  (_, i) => abrirSemDesfazer({ semente: `caverna-${i}` }).jogo,
);
// Os arquivos de teste dividem o processo: guardadas, elas pesariam na memória dos seguintes.
afterAll(() => void cavernas.splice(0));

/** Põe o herói diante de uma porta e a atravessa. */
function atravessar({ jogo, jogar }, porta) {
  jogo.sala.mover(jogo.heroi, vizinha(porta.posicao, OPOSTA[porta.lado]));
  jogar(porta.lado);
}

describe('as plantas', () => {
  it('são pelo menos 3 de cada um dos 10 tipos, de 9×9 por dentro', () => {
    expect(plantas.size).toBe(10);
    for (const lista of plantas.values()) {
      expect(lista.length).toBeGreaterThanOrEqual(3);
      for (const { linhas } of lista)
        expect(linhas.map((l) => l.length)).toEqual(Array(11).fill(11));
    }
  });

  it('cada uma traz o que o seu tipo promete, e nada do que é de outro tipo', () => {
    const promessas = {
      vazia: '',
      espada: 'e',
      arco: 'a',
      armadura: 'r',
      capacete: 'h',
      elixir: 'p',
      mapa: 'm',
      tocha: 't',
      chave: 'k',
      chefe: '>w',
    };
    for (const [tipo, lista] of plantas) {
      for (const { nome, linhas } of lista) {
        const especiais = linhas.join('').match(/[earhpmtkw>]/g) ?? [];
        expect(especiais.sort().join(''), nome).toBe(promessas[tipo]);
        if (tipo === 'arco') expect(linhas.join(''), nome).toContain('f');
      }
    }
  });
});

describe('em centenas de cavernas', () => {
  it('há dez salas, uma de cada tipo, com o chefe no fim', () => {
    for (const { caverna } of cavernas) {
      const tipos = caverna.salas.map(tipoDaSala);
      expect([...tipos].sort()).toEqual([...plantas.keys()].sort());
      expect(tipos.at(-1)).toBe('chefe');
    }
  });

  it('a primeira sala é de qualquer um dos seis tipos iniciais, e nunca tem gatinho', () => {
    const primeiras = cavernas.map(({ caverna }) => caverna.sala(1));
    expect(new Set(primeiras.map(tipoDaSala))).toEqual(
      new Set(['vazia', 'espada', 'arco', 'armadura', 'capacete', 'elixir']),
    );
    const tipos = primeiras.flatMap(({ inimigos }) => inimigos.map(({ tipo }) => tipo));
    expect(new Set(tipos)).toEqual(new Set(['goblin', 'serpente', 'orc']));
  });

  it('toda planta é usada', () => {
    const nomes = new Set(cavernas.flatMap(({ caverna }) => caverna.salas.map(({ nome }) => nome)));
    expect(nomes.size).toBe([...plantas.values()].flat().length);
  });

  it('as passagens levam nos dois sentidos, por lados diferentes, a uma casa vazia', () => {
    for (const { caverna, heroi } of cavernas) {
      for (const sala of caverna.salas) {
        const vizinhos = [sala.numero - 1, sala.numero + 1].filter((n) => n >= 1 && n <= 10);
        expect(sala.passagens.map(({ destino }) => destino).sort()).toEqual(vizinhos.sort());
        expect(new Set(sala.passagens.map(({ lado }) => lado)).size).toBe(vizinhos.length);
        for (const { destino, lado, chegada, trancada } of sala.passagens) {
          const outra = caverna.sala(destino);
          const volta = outra.passagens.find((porta) => porta.destino === sala.numero)!;
          expect(volta.posicao).toEqual(vizinha(chegada, OPOSTA[lado]));
          expect(outra.lugar).toEqual(vizinha(sala.lugar, lado));
          expect(outra.celula(chegada).livre || outra.celula(chegada).criatura === heroi).toBe(
            true,
          );
          expect(trancada).toBe(destino === 10);
        }
      }
      expect(new Set(caverna.salas.map(({ lugar }) => `${lugar.x},${lugar.y}`)).size).toBe(10);
    }
  });

  it('as portas aparecem em todos os pontos das quatro paredes', () => {
    const portas = cavernas.flatMap(({ caverna }) => caverna.salas.flatMap((s) => s.passagens));
    expect(new Set(portas.map(({ posicao: { x, y } }) => `${x},${y}`)).size).toBe(36);
  });

  it('todo item, inimigo, passagem e saída pode ser alcançado sem pisar em veneno', () => {
    for (const { caverna } of cavernas) {
      for (const sala of caverna.salas) {
        const origem = sala.numero === 1 ? caverna.inicio : sala.passagens[0].posicao;
        const casas = alcancaveis(sala.celulas, origem, (casa) => {
          const { solido, perigoso } = sala.celula(casa).terreno;
          return !solido && !perigoso;
        }).map((casa) => sala.celula(casa));
        const isolados = [...sala.ocupantes, ...sala.passagens, ...sala.saidas].filter(
          ({ posicao }) => !casas.includes(sala.celula(posicao)),
        );
        expect(isolados, sala.nome).toEqual([]);
      }
    }
  });

  it('o herói cai em chão limpo, fora do alcance de todos', () => {
    for (const { heroi, sala } of cavernas) {
      expect(sala.celula(heroi.posicao)).toMatchObject({ itens: [], terreno: { tipo: 'chao' } });
      for (const { posicao } of sala.inimigos)
        expect(distancia(posicao, heroi.posicao)).toBeGreaterThan(3);
    }
  });

  it('é raro um orc aparecer antes de algo que o fira', () => {
    const comOrcCedo = cavernas.filter(({ caverna: { salas } }) => {
      const armada = salas.findIndex((sala) =>
        ['espada', 'arco', 'elixir'].includes(tipoDaSala(sala)),
      );
      return salas
        .slice(0, armada)
        .some(({ inimigos }) => inimigos.some(({ tipo }) => tipo === 'orc'));
    });
    expect(comOrcCedo.length / cavernas.length).toBeLessThan(0.05);
  });
});

describe('atravessar uma passagem', () => {
  it('gasta um turno, acalma quem fica e deixa a sala como estava', () => {
    const partida = abrir();
    const { jogo } = partida;
    const primeira = jogo.sala;
    const [inimigo] = primeira.inimigos;
    inimigo.alerta = true;
    primeira.retirar(primeira.itens[0]);
    const estado = () =>
      primeira.ocupantes.filter((o) => o !== jogo.heroi).map((o) => [o.id, o.posicao]);
    const antes = estado();

    atravessar(partida, primeira.passagens[0]);
    expect(jogo).toMatchObject({ turno: 1, sala: { numero: 2, visitada: true } });
    expect(inimigo.alerta).toBe(false);
    partida.jogar(OPOSTA[primeira.passagens[0].lado]);
    expect(jogo.sala).toBe(primeira);
    expect(estado()).toEqual(antes);
  });

  it.each([
    ['goblin', 'inimigo'],
    ['flecha', 'item'],
  ] as const)('desvia de %s na soleira', (tipo, categoria) => {
    const partida = abrir();
    const { jogo } = partida;
    const [porta] = jogo.sala.passagens;
    jogo.caverna.sala(2).colocar(jogo.fabrica.criar(tipo, categoria), porta.chegada);
    atravessar(partida, porta);
    expect(distancia(jogo.heroi.posicao, porta.chegada)).toBe(1);
    expect(jogo.sala.celula(jogo.heroi.posicao)).toMatchObject({
      itens: [],
      terreno: { tipo: 'chao' },
    });
  });

  it('a porta do chefe só abre com a chave', () => {
    const partida = abrir();
    const { jogo, jogar, mensagens } = partida;
    const nona = jogo.caverna.sala(9);
    jogo.levarHeroi(nona, jogo.caverna.sala(8).passagens.find((p) => p.destino === 9)!.chegada);
    const porta = nona.passagens.find(({ destino }) => destino === 10)!;
    atravessar(partida, porta);
    expect(jogo).toMatchObject({ turno: 0, sala: { numero: 9 } });
    expect(mensagens.at(-1)).toContain('trancada');
    dar(jogo, 'chave');
    jogar(porta.lado);
    expect(jogo.sala.numero).toBe(10);
  });
});

describe('uma sala avulsa', () => {
  it('sem "@", começa na primeira casa de chão livre', () => {
    expect(abrirSala('PgV e__').jogo.heroi.posicao).toEqual({ x: 2, y: 2 });
  });

  it('enche as vagas pela frequência, e nunca com quem tem 0', () => {
    const { sala } = abrirSala(`@${'?'.repeat(90)} ${'!'.repeat(91)}`).jogo;
    const contar = (tipo: string) => sala.ocupantes.filter((o) => o.tipo === tipo).length;
    expect(new Set(sala.inimigos.map(({ tipo }) => tipo))).toEqual(
      new Set(['goblin', 'serpente', 'orc', 'gatinho']),
    );
    expect(new Set(sala.itens.map(({ tipo }) => tipo))).toEqual(new Set(['flecha', 'cogumelo']));
    expect(contar('goblin')).toBeGreaterThan(2 * contar('gatinho'));
  });
});

describe('plantas editadas', () => {
  const comPlantas = (miolo: string) => {
    const linhas = ['PPPPP', ...miolo.split(' ').map((l) => `P${l}P`), 'PPPPP'];
    const raiz = criarRaiz(catalogoFixo());
    raiz
      .rebind(PLANTAS)
      .toConstantValue(new Map([...plantas.keys()].map((t) => [t, [{ nome: 'Minha', linhas }]])));
    return new Mesa(raiz, wumboss, { semente: 'a' }, { recomecar() {}, sair() {} }).partida.jogo;
  };

  it('um gatinho desenhado na sala 1 cede o lugar a outro inimigo', () => {
    const { caverna } = comPlantas('___ _c_ ___');
    expect(caverna.salas.map(({ inimigos: [{ tipo }] }) => tipo === 'gatinho')).toEqual([
      false,
      ...Array(9).fill(true),
    ]);
  });

  it('uma sala sem lugar para a porta é explicada', () => {
    expect(() => comPlantas('VVV V_V VVV')).toThrow(ErroDeSala);
    expect(() => comPlantas('VVV V_V VVV')).toThrow(/"Minha" não tem onde abrir uma porta/);
  });
});

describe('com comandos ao acaso', () => {
  const comando = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...DIRECOES) },
    { weight: 4, arbitrary: fc.tuple(fc.nat(10), fc.nat(10)).map(([x, y]) => `ir ${x} ${y}`) },
    fc.constantFrom('esperar', 'beber elixir', 'equipar arco', 'equipar espada', 'atacar sul'),
  );
  const partida = fc.tuple(fc.string(), fc.array(comando, { minLength: 150, maxLength: 200 }));

  it('duas criaturas nunca dividem uma casa, e nenhum inimigo pisa onde não deve', () => {
    fc.assert(
      fc.property(partida, ([semente, comandos]) => {
        const { jogo, jogar, partida } = abrirSemDesfazer({ semente });
        const falhas: string[] = [];
        partida.observar('mudou', () => {
          const criaturas = [jogo.heroi, ...jogo.sala.inimigos];
          const celulas = criaturas.map(({ posicao }) => jogo.sala.celula(posicao));
          const sozinhas =
            new Set(celulas).size === criaturas.length &&
            celulas.every(({ criatura }, i) => criatura === criaturas[i]);
          if (!sozinhas) falhas.push(`casa dividida no turno ${jogo.turno}`);
          for (const { terreno } of celulas.slice(1)) {
            if (!['chao', 'saida'].includes(terreno.tipo)) falhas.push(`pisou em ${terreno.tipo}`);
          }
        });
        comandos.forEach(jogar);
        expect(falhas).toEqual([]);
      }),
      { seed: 1, numRuns: amostra(40, 200) },
    );
  });

  it('a mesma semente e os mesmos comandos dão o mesmo estado', () => {
    fc.assert(
      fc.property(partida, ([semente, comandos]) => {
        const [a, b] = [{ semente }, { semente }].map((opcoes) => {
          const { jogo, jogar } = abrirSemDesfazer(opcoes);
          comandos.forEach(jogar);
          return JSON.stringify([jogo.caverna, jogo.sorteio.estado, jogo.resumir()]);
        });
        expect(a === b).toBe(true);
      }),
      { seed: 2, numRuns: amostra(40, 200) },
    );
  });

  it('sementes diferentes dão cavernas diferentes', () => {
    const desenhos = cavernas.map(({ caverna }) => caverna.salas.map(({ nome }) => nome).join());
    expect(new Set(desenhos).size).toBe(cavernas.length);
  });
});
