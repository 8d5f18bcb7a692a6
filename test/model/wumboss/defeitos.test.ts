import { describe, expect, it } from 'vitest';
import { Inimigo } from '../../../model/wumboss/Inimigo';
import { Item } from '../../../model/wumboss/Item';
import { retratar } from '../../../model/wumboss/retratos/Retratista';
import { jogarAteOFim } from '../../../model/wumboss/robos/Robo';
import { RoboEsperto } from '../../../model/wumboss/robos/RoboEsperto';
import { Terreno } from '../../../model/wumboss/Terreno';
import { descobrirEntidades } from '../../../src/descobrirEntidades';
import { abrirSala } from '../../apoio/partidas';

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
    expect(jogo.sala.inimigos[0].pose).toBe('normal');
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

  it('nos outros testes, continua sendo uma falha', () => {
    class Quebrada extends Cobaia {
      protected override agir() {
        quebrar();
      }
    }
    expect(() => abrirSala('@§', {}, Quebrada).jogar('esperar')).toThrow('quebrei');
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

  it('se nem pode ser criada, também', () => {
    class Outra extends Cobaia {
      static override readonly ficha = { ...FICHA, id: 'outra', simbolo: '¤' };
      campo = quebrar();
    }
    expect(descobrir(Outra)).toThrow(/^b\/Outra.ts: Não deu para criar.*quebrei/);
  });
});
