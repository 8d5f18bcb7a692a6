import { describe, expect, it } from 'vitest';
import { validarSala } from '../../../controller/arquivos/validarSala';
import { Arma } from '../../../model/wumboss/Arma';
import { Efeito } from '../../../model/wumboss/Efeito';
import { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import { Inimigo } from '../../../model/wumboss/Inimigo';
import { Item } from '../../../model/wumboss/Item';
import { retratar } from '../../../model/wumboss/retratos/Retratista';
import { jogarAteOFim } from '../../../model/wumboss/robos/Robo';
import { RoboEsperto } from '../../../model/wumboss/robos/RoboEsperto';
import { Terreno } from '../../../model/wumboss/Terreno';
import { criarCatalogo, criarPartida } from '../../../src/biblioteca';
import { descobrirEntidades } from '../../../src/descobrirEntidades';
import { poseDe } from '../../../view/comum/arte/poseDe';
import { descreverSala } from '../../../view/wumboss/texto/descreverSala';
import { abrir, abrirSala, catalogoFixo, dar } from '../../apoio/partidas';

const FICHA = { id: 'cobaia', nome: 'Cobaia', simbolo: '§', emoji: '🐹' };
const COM_DEFEITO = { toleraDefeitos: true };
const quebrar = (): never => {
  throw new TypeError('quebrei');
};
class Cobaia extends Inimigo {
  static readonly ficha = FICHA;
  readonly vidaMaxima = 4;
  readonly ataque = 3;
  readonly defesa = 0;
}
class Coisa extends Arma {
  static readonly ficha = FICHA;
  get ataque() {
    return 1;
  }
}
class Piso extends Terreno {
  static readonly ficha = FICHA;
}
const defeitos = (mensagens) => mensagens.filter((texto) => texto.startsWith('Defeito'));

describe('um gancho que lança um erro', () => {
  it('é acusado uma vez, pelo nome, e o resto do turno acontece', () => {
    class Quebrada extends Cobaia {
      protected override agir(jogo) {
        super.agir(jogo);
        quebrar();
      }
    }
    const { jogo, jogar, mensagens, partida } = abrirSala('§@g', COM_DEFEITO, Quebrada);
    jogar('esperar, esperar');
    expect(defeitos(mensagens)).toEqual([
      expect.stringMatching(/Cobaia \(cobaia\), no gancho "agir": quebrei/),
    ]);
    // A cobaia bate uma vez por turno, e o goblin, que age depois dela, também.
    expect([jogo.heroi.vida, partida.historico.length]).toEqual([10 - 2 * (2 + 1), 2]);

    const antes = retratar(jogo);
    jogar('esperar, desfazer');
    expect(retratar(jogo)).toEqual(antes);
  });

  it('se era uma pergunta, vale a resposta herdada, e até o robô vence', () => {
    class Quebrada extends Cobaia {
      override get pose() {
        return quebrar();
      }
      override podePisar() {
        return quebrar();
      }
      protected override aoMorrer() {
        quebrar();
      }
    }
    const { jogo, mesa, mensagens } = abrirSala('@__§', COM_DEFEITO, Quebrada);
    expect(poseDe(jogo.sala.inimigos[0])).toBe('normal');
    jogarAteOFim(new RoboEsperto(), jogo, (texto) => mesa.enviar(texto));
    expect(jogo.situacao).toBe('vitoria');
    const ganchos = defeitos(mensagens).map((texto) => /"(\w+)"/.exec(texto)![1]);
    expect(ganchos.sort()).toEqual(['aoMorrer', 'podePisar', 'pose']);
  });

  it('não impede a caverna de ser construída', () => {
    class Quebrado extends Item {
      static readonly ficha = FICHA;
      override aoSerCriado() {
        quebrar();
      }
    }
    const { jogo, jogar, mensagens } = abrirSala('@§', COM_DEFEITO, Quebrado);
    jogar('leste');
    expect(defeitos(mensagens)).toEqual([expect.stringContaining('"aoSerCriado"')]);
    expect(jogo.heroi.procurar('cobaia')).toBeInstanceOf(Quebrado);
  });

  it('para também em uma recursão sem fim', () => {
    class Quebrado extends Terreno {
      static readonly ficha = FICHA;
      override aoPisar(criatura, jogo) {
        this.aoPisar(criatura, jogo);
        this.aoPisar(criatura, jogo);
      }
    }
    const { jogo, jogar, mensagens } = abrirSala('@§', COM_DEFEITO, Quebrado);
    jogar('leste');
    expect([jogo.turno, defeitos(mensagens).length]).toEqual([1, 1]);
  });

  it('para também na recursão que passa pelas regras', () => {
    class Quebrado extends Piso {
      override aoPisar(criatura, jogo) {
        for (const x of [3, 4, 3]) {
          if (criatura.posicao.x !== x) criatura.andar({ x, y: 1 }, jogo);
        }
      }
    }
    const { jogo, jogar, mensagens } = abrirSala('@§§§', COM_DEFEITO, Quebrado);
    jogar('leste');
    expect(jogo.turno).toBe(1);
    expect(defeitos(mensagens)).toEqual([expect.stringMatching(/Cobaia.*"aoPisar"/)]);
  });

  const GANCHOS = [
    [Cobaia, 'agir jogarTurno aoLevarGolpe aoMorrer aoSerAvistado podePisar danoContra'],
    [Coisa, 'aoSerPego usar impedimento aCadaTurno aoLevarGolpe protegeDe aoAcertar estaCarregada'],
    [Piso, 'aoPisar aCadaTurno impedimento aoMudarASala'],
  ] as const;
  it.each(
    GANCHOS.flatMap(([Base, nomes]) => nomes.split(' ').map((nome) => [Base.name, nome, Base])),
  )(
    'em %s.%s, não para a jogada, a dica, as telas nem o validador',
    (_, gancho: string, Base: typeof Piso) => {
      class Quebrada extends Base {
        [gancho]() {
          quebrar();
        }
      }
      const desenho = Base.prototype instanceof Inimigo ? '@__§' : '@§Vg';
      const { jogo, jogar, mensagens } = abrirSala(desenho, COM_DEFEITO, Quebrada);
      jogar('dica, leste, olhar, equipar cobaia, dica, leste, esperar, leste, leste, olhar');
      const esperado = `Cobaia (cobaia), no gancho "${gancho}": quebrei — A partida continua sem esse gancho.`;
      expect(defeitos(mensagens)).toContain(`Defeito em ${esperado}`);
      expect(jogo.turno).toBeGreaterThanOrEqual(3);
      const planta = ['PPPPPP', `P${desenho}P`, 'PPPPPP']
        .map((linha) => [...linha].join())
        .join('\n');
      expect(validarSala(planta, 'sala.csv', catalogoFixo(Quebrada)).erros).toEqual([]);
    },
  );

  it('é só da sua partida: não vem de outra, nem do ensaio da dica', () => {
    class Quebrada extends Cobaia {
      protected override aoMorrer() {
        quebrar();
      }
    }
    const [uma, outra] = [1, 2].map(() => abrirSala('@§', COM_DEFEITO, Quebrada));
    uma.jogo.executar({ verbo: 'mover', argumentos: ['leste'] });
    uma.jogo.executar({ verbo: 'mover', argumentos: ['leste'] });
    expect(uma.jogo.recolherAnuncios().map(({ tipo }) => tipo)).toContain('falhou');
    outra.jogar('dica, esperar');
    expect(defeitos(outra.mensagens)).toEqual([]);
  });

  it('não é repetido ao carregar, mas volta a ser dito se falhar de novo', () => {
    class Quebrada extends Cobaia {
      protected override agir() {
        quebrar();
      }
    }
    const catalogo = criarCatalogo(Quebrada);
    const sala = 'P,P,P,P\nP,@,§,P\nP,P,P,P';
    const antiga = criarPartida({ catalogo, sala, semente: 'a' });
    antiga.enviar('esperar');
    antiga.enviar('esperar');
    const { enviar, observar, jogo } = criarPartida({ catalogo, salvo: antiga.salvar() });
    const avisos: string[] = [];
    observar('avisou', ({ texto }) => avisos.push(texto));
    for (const comando of ['olhar', 'equipar faquinha', 'desfazer', 'desfazer']) enviar(comando);
    expect([jogo.turno, defeitos(avisos)]).toEqual([1, []]);
    enviar('esperar');
    expect(defeitos(avisos)).toHaveLength(1);
  });

  it('nos outros testes, continua sendo uma falha', () => {
    class Quebrada extends Cobaia {
      protected override agir() {
        quebrar();
      }
    }
    expect(() => abrirSala('@§', {}, Quebrada).jogar('esperar')).toThrow('quebrei');
  });
});

describe('um get que lança um erro', () => {
  const semEla = (nome) => [
    `Defeito em Cobaia (cobaia), no gancho "${nome}": quebrei — A partida continua sem essa entidade.`,
  ];
  abstract class SemNumeros extends Inimigo {
    static readonly ficha = { ...FICHA, frequencia: 1000 };
    get vidaMaxima() {
      return 9;
    }
    get ataque() {
      return 1;
    }
    get defesa() {
      return 0;
    }
  }

  it.each([
    ...['vidaMaxima', 'ataque', 'defesa', 'oculto', 'casasAmeacadas'].map((nome) => [
      nome,
      SemNumeros,
    ]),
    ['ataque', Coisa],
    ['turnosDeEspera', Coisa],
    ['aceitaInimigos', Piso],
  ])('em %s, tira a entidade de cena, e o jogo segue', (nome: string, Base: typeof Piso) => {
    class Quebrada extends Base {
      get [nome]() {
        return quebrar();
      }
    }
    const { jogo, mesa, mensagens } = abrirSala('@§_g', COM_DEFEITO, Quebrada);
    expect(descreverSala(jogo)).not.toContain('Cobaia');
    jogarAteOFim(new RoboEsperto(), jogo, (texto) => mesa.enviar(texto));
    expect([jogo.situacao, defeitos(mensagens)]).toEqual(['vitoria', semEla(nome)]);
    // Os sorteios da caverna também leem os números.
    expect(criarPartida({ catalogo: criarCatalogo(Quebrada), semente: 'a' }).salvar()).toContain(
      '"heroi"',
    );
  });

  it('no meio de um golpe, só a dona é acusada, e o turno termina', () => {
    class Quebrada extends SemNumeros {
      ferida = false;
      override get vidaMaxima() {
        return this.ferida ? quebrar() : 9;
      }
      protected override aoLevarGolpe() {
        this.ferida = true;
      }
    }
    const { jogo, jogar, mensagens, partida } = abrirSala('§@g', COM_DEFEITO, Quebrada);
    const antes = retratar(jogo);
    // Uma tela lê a vida de quem apanhou.
    const vidas: number[] = [];
    partida.observar('golpeou', ({ alvo }) => vidas.push(alvo.vida));
    jogar('oeste');
    expect(vidas).toEqual([9]);
    expect(defeitos(mensagens)).toEqual(semEla('vidaMaxima'));
    expect([jogo.sala.inimigos.length, jogo.heroi.vida]).toEqual([1, 9]);
    jogar('desfazer');
    expect(retratar(jogo)).toEqual(antes);
  });

  it('acaba com o efeito, e troca o herói por um comum', () => {
    class Quebrado extends Efeito {
      static readonly ficha = FICHA;
      get duracao() {
        return quebrar();
      }
    }
    const { jogo, jogar, mensagens } = abrirSala('@_', COM_DEFEITO, Quebrado);
    jogo.heroi.receberEfeito(new Quebrado());
    jogar('esperar');
    expect([jogo.heroi.efeitos, defeitos(mensagens)]).toEqual([[], semEla('duracao')]);

    class Miope extends Heroi {
      static override readonly ficha = FICHA;
      override get visao() {
        return this.procurar('tocha') ? quebrar() : 1;
      }
    }
    const outra = abrir({ ...COM_DEFEITO, modo: 'expedicao', heroi: 'cobaia' }, Miope);
    const { posicao } = outra.jogo.heroi;
    dar(outra.jogo, 'tocha');
    outra.jogar('esperar, olhar');
    expect(outra.jogo.heroi).toMatchObject({ tipo: 'heroi', posicao, ataque: 2 });
    expect(outra.jogo.sala.celula(posicao).criatura).toBe(outra.jogo.heroi);
    expect(defeitos(outra.mensagens)).toEqual(semEla('visao'));
  });
});

describe('uma entidade mal declarada', () => {
  const com = (ficha) =>
    class extends Cobaia {
      static override readonly ficha = { ...FICHA, ...ficha };
    };
  const descobrir = (Outra) => () =>
    descobrirEntidades({ '../../a/Cobaia.ts': { Cobaia }, '../../b/Outra.ts': { Outra } });

  it.each([
    [{ simbolo: '¤' }, /Cobaia \(a\/Cobaia.ts\) e Cobaia \(b\/Outra.ts\) têm o mesmo id, "cobaia"/],
    [{ id: 'outra' }, /a\/Cobaia.ts.*b\/Outra.ts.*mesmo símbolo, "§"/],
    [{ id: 'Outra Coisa' }, /^b\/Outra.ts: .*o campo "id"/],
    [{ id: 'outra', frequencia: -1 }, /^b\/Outra.ts: .*o campo "frequencia"/],
  ])('com %o, é acusada pelo arquivo', (ficha, mensagem) => {
    expect(descobrir(com(ficha))).toThrow(mensagem);
  });

  it('cada classe é criada uma vez só', () => {
    let criadas = 0;
    class Outra extends Cobaia {
      static override readonly ficha = { ...FICHA, id: 'outra', simbolo: '¤' };
      numero = ++criadas;
    }
    descobrir(Outra)();
    expect(criadas).toBe(1);
  });

  it('se nem pode ser criada, também', () => {
    class Outra extends Cobaia {
      static override readonly ficha = { ...FICHA, id: 'outra', simbolo: '¤' };
      campo = quebrar();
    }
    expect(descobrir(Outra)).toThrow(/^b\/Outra.ts: Não deu para criar.*quebrei/);
  });
});
