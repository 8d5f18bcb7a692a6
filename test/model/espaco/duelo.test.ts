import { describe, expect, it } from 'vitest';
import { Computador } from '../../../model/espaco/computador/Computador';
import { NIVEIS, type Nivel } from '../../../model/espaco/computador/niveis';
import { Corpo } from '../../../model/espaco/Corpo';
import { Elenco } from '../../../model/espaco/Elenco';
import { Pacoca } from '../../../model/espaco/entidades/Pacoca';
import { Espaco } from '../../../model/espaco/Espaco';
import { Vetor } from '../../../model/espaco/Vetor';
import { Catalogo } from '../../../model/nucleo/Catalogo';
import { Sorteio } from '../../../model/nucleo/Sorteio';
import { duelo, ELENCO, VAZIO } from './apoio';

/** A nave 2 está parada, bem na mira da 1. */
const NA_MIRA = { ...VAZIO, ship2: 'B 0 1.6 0 -8 0 0' };

function ate(jogo: Espaco, condicao: () => boolean): void {
  for (let i = 0; i < 30_000 && !condicao(); i++) jogo.avancar();
  expect(condicao()).toBe(true);
}

describe('uma rodada', () => {
  it('é de quem sobra, e a seguinte começa do zero, depois de um intervalo', () => {
    const { jogo, nave, tiros, placar, mandar, passar } = duelo(NA_MIRA);
    mandar('atirar');
    mandar('girar direita', 2);
    ate(jogo, () => jogo.fase === 'explosao');
    expect(placar()).toEqual([1, 0]);
    expect(jogo.resumir().entidades).toMatchObject([{ vida: 1 }, { vida: 0 }, { tipo: 'planeta' }]);

    mandar('atirar');
    ate(jogo, () => jogo.fase === 'voo');
    expect([jogo.rodada, nave(2).rumo, ...placar()]).toEqual([2, 0, 1, 0]);
    passar(1);
    // O tiro pedido no intervalo é esquecido; a tecla que continua apertada, não.
    expect([tiros().length, nave(2).rumo]).toEqual([0, 1]);
    const eventos = jogo.recolherAnuncios().map(({ tipo }) => tipo);
    expect(eventos.join(' ')).toBe('atirou explodiu explodiu decidiu preparou largou');
  });

  it('empata quando as naves batem, mesmo através da borda', () => {
    const { jogo, placar } = duelo({
      ...VAZIO,
      ship1: 'A 0 1.6 -31 0 0 0',
      ship2: 'B 0 1.6 25 0 0.1 0',
    });
    ate(jogo, () => jogo.rodada === 2);
    expect(placar()).toEqual([0, 0]);
  });

  it('empata quando cada uma acerta a outra no mesmo tique', () => {
    const { jogo, placar, mandar } = duelo({ ...VAZIO, ship2: 'B 0 1.6 16 -8 0 0' });
    mandar('atirar', 1);
    mandar('atirar', 2);
    ate(jogo, () => jogo.fase === 'explosao');
    expect([jogo.navesInteiras.length, ...placar()]).toEqual([0, 0, 0]);
  });

  it('não acaba com círculos que só se tocam', () => {
    const { jogo, passar } = duelo({ ...VAZIO, ship1: 'A 0 2 0 0 0 0', ship2: 'B 0 1 3 0 0 0' });
    passar(5);
    expect(jogo.fase).toBe('voo');
  });

  it('é perdida por quem leva o próprio tiro', () => {
    const { jogo, placar, mandar } = duelo({ ...VAZIO, map: '40 48' });
    mandar('atirar');
    ate(jogo, () => jogo.fase === 'explosao');
    expect(placar()).toEqual([0, 1]);
  });
});

describe('o duelo', () => {
  it.each([
    ['ship2', 1, [3, 0]],
    ['ship1', 2, [0, 3]],
  ])('acaba na terceira queda de %s no planeta, e nada mais se mexe', (quem, vencedor, placar) => {
    const { jogo, passar, mandar } = duelo({ [quem]: 'X 1 1.6 0 -10 0 0' });
    ate(jogo, () => jogo.situacao !== 'jogando');
    const fim = jogo.resumir();
    expect(fim).toMatchObject({ situacao: 'vitoria', vencedor, placar, rodada: 3 });
    passar(500);
    expect(jogo.resumir()).toEqual(fim);
    expect(() => mandar('atirar')).toThrow('já acabou');
  });

  it('recusa um terceiro jogador, um verbo de outro jogo e um gato que não existe', () => {
    expect(() => duelo().mandar('atirar', 3)).toThrow('jogadores 1 e 2');
    expect(() => duelo().mandar('beber')).toThrow('não sabe');
    expect(() => new Espaco(ELENCO, { gatos: ['rex'] })).toThrow('jabuticaba, pacoca');
  });

  it('põe em cada rodada um corpo que alguém inventou', () => {
    class Pedra extends Corpo {
      static readonly ficha = { id: 'pedra', nome: 'Pedra', emoji: '🪨' };
      readonly massa = 1;
      readonly raio = 1;
      override posicao = new Vetor(-16, -8);
    }
    const jogo = new Espaco(new Elenco(new Catalogo<Pacoca | Pedra>([Pacoca, Pedra])));
    ate(jogo, () => jogo.campeao?.numero === 2);
    expect(jogo.turno).toBeLessThan(400);
  });
});

describe('o computador', () => {
  const contra = (nivel: Nivel, semente: string, linhas = {}) =>
    duelo(linhas, new Computador(nivel, new Sorteio(semente)));
  const tiquesParaVencer = (nivel: Nivel, semente: string): number => {
    const { jogo } = contra(nivel, semente);
    ate(jogo, () => jogo.situacao === 'derrota');
    return jogo.turno;
  };

  it('vence quem fica parado, e mais depressa quanto mais bravo', () => {
    const [manso = 0, arisco = 0, feroz = 0] = Object.values(NIVEIS).map((nivel) =>
      ['a', 'b', 'c'].reduce((soma, semente) => soma + tiquesParaVencer(nivel, semente), 0),
    );
    expect(manso).toBeGreaterThan(arisco);
    expect(arisco).toBeGreaterThan(feroz);
  });

  it('repete o jogo com a mesma semente, e muda com outra', () => {
    const [um, igual, outro] = ['a', 'a', 'b'].map((semente) => {
      const { jogo, passar } = contra(NIVEIS.arisco, semente);
      passar(600);
      return jogo.resumir();
    });
    expect(igual).toEqual(um);
    expect(outro).not.toEqual(um);
  });

  it('só usa comandos: uma pessoa que os repita faz o mesmo jogo', () => {
    const { jogo } = duelo();
    const duble = new Computador(NIVEIS.feroz, new Sorteio('a'));
    ate(jogo, () => {
      if (jogo.fase !== 'voo') return true;
      jogo.turno++;
      const comandos = duble.pilotar(jogo);
      jogo.turno--;
      for (const comando of comandos) jogo.executar(comando);
      return false;
    });
    const original = contra(NIVEIS.feroz, 'a');
    original.passar(jogo.turno);
    expect(jogo.resumir()).toEqual(original.jogo.resumir());
  });

  it('foge de uma queda no planeta, e o feroz desvia de um tiro', () => {
    const queda = { ship2: 'B 1 1.6 20 0 0 0', ship1: 'A 1 1.6 -32 24 0 0' };
    const [sozinha, pilotada] = [
      duelo(queda),
      contra({ ...NIVEIS.manso, recarga: 9999 }, 'a', queda),
    ];
    for (const { passar } of [sozinha, pilotada]) passar(200);
    expect([sozinha.placar(), pilotada.placar()]).toEqual([
      [1, 0],
      [0, 0],
    ]);

    const { mandar, passar, placar } = contra(NIVEIS.feroz, 'a', {
      ...VAZIO,
      ship2: 'B 0 1.6 16 -8 0 0',
    });
    mandar('atirar');
    passar(80);
    expect(placar()).toEqual([0, 0]);
  });

  it('não aceita palpites na nave dele', () => {
    expect(() => contra(NIVEIS.manso, 'a').mandar('atirar', 2)).toThrow('é o computador');
  });
});
