import { beforeAll, describe, expect, it } from 'vitest';
import { alcancaveis } from '../../../../model/grade/caminhos';
import { DIRECOES, OPOSTA } from '../../../../model/grade/Direcao';
import { distancia, vizinha, vizinhas } from '../../../../model/grade/posicoes';
import { Sorteio } from '../../../../model/nucleo/Sorteio';
import { DIFICULDADES } from '../../../../model/wumboss/expedicao/Dificuldade';
import type { Sala } from '../../../../model/wumboss/Sala';
import type { Submundo } from '../../../../model/wumboss/Submundo';
import { amostra } from '../../../apoio/amostra';
import { abrirSemDesfazer } from '../../../apoio/partidas';

const CAVERNAS = amostra(40, 200);
const EQUIPAMENTO = 'armadura arco capacete chave elixir espada mapa tocha'.split(' ');

const covilDe = ({ caverna }: Submundo) => caverna.salas.find(({ saidas }) => saidas.length > 0)!;
const soleiraDe = ({ posicao, lado }) => vizinha(posicao, OPOSTA[lado]);
const firme = ({ terreno }) => terreno.aceitaInimigos && !terreno.perigoso;

/** Por quantas portas se chega a cada sala, sem nunca sair da sala do chefe. */
function profundidades(jogo: Submundo, comChave: boolean) {
  const portas = new Map<Sala, number>([[jogo.caverna.sala(1), 0]]);
  for (const [sala, quantas] of portas) {
    for (const { destino, trancada } of sala.saidas.length > 0 ? [] : sala.passagens) {
      const outra = jogo.caverna.sala(destino);
      if (!portas.has(outra) && (comChave || !trancada)) portas.set(outra, quantas + 1);
    }
  }
  return portas;
}

function retrato({ caverna, heroi, sorteio }: Submundo) {
  return JSON.stringify([caverna, heroi, sorteio.estado]);
}

describe.each(DIFICULDADES)('expedição $id', ({ id: dificuldade, salas, portasAteOChefe }) => {
  const expedicao = (semente: string) =>
    abrirSemDesfazer({ modo: 'expedicao', dificuldade, semente });
  let jogos: Submundo[];
  beforeAll(() => {
    jogos = Array.from({ length: CAVERNAS }, (_, i) => expedicao(`caverna-${i}`).jogo);
    return () => void (jogos = []);
  });
  /** Falha dizendo em que cavernas, e em que salas, a regra não vale. */
  const emTodaSala = (regra: (sala: Sala, jogo: Submundo) => boolean) => {
    const falhas = jogos.flatMap((jogo, i) =>
      jogo.caverna.salas
        .filter((sala) => !regra(sala, jogo))
        .map(({ numero }) => `caverna-${i}, sala ${numero}`),
    );
    expect(falhas).toEqual([]);
  };

  it('sem a chave, chega-se a todas as salas menos a do chefe, e a todo o equipamento', () => {
    for (const jogo of jogos) {
      const abertas = [...profundidades(jogo, false).keys()];
      expect([jogo.caverna.salas.length, abertas.length]).toEqual([salas, salas - 1]);
      expect(abertas).not.toContain(covilDe(jogo));
      const itens = abertas.flatMap((sala) => sala.itens.map(({ tipo }) => tipo));
      expect(itens).toEqual(expect.arrayContaining(EQUIPAMENTO));
    }
  });

  it('tem voltas, ramos e becos, mesmo sem contar a sala do chefe', () => {
    for (const jogo of jogos) {
      const comuns = jogo.caverna.salas.filter((sala) => sala !== covilDe(jogo));
      const graus = comuns.map(({ passagens }) => passagens.filter((p) => !p.trancada).length);
      expect(graus.reduce((a, b) => a + b) / 2).toBeGreaterThanOrEqual(comuns.length);
      expect(Math.max(...graus)).toBeGreaterThanOrEqual(3);
      const becos = comuns.slice(1).filter(({ passagens }) => passagens.length === 1);
      expect(becos.length).toBeGreaterThanOrEqual(2);
      expect(becos.filter(({ itens }) => itens.length < 2)).toEqual([]);
      expect(becos.flatMap(({ itens }) => itens.map(({ tipo }) => tipo))).toContain('chave');
    }
  });

  it('o chefe fica fundo, nem sempre na sala mais funda, e o número dela não o entrega', () => {
    const noFundo = jogos.filter((jogo) => {
      const portas = profundidades(jogo, true);
      const covil = covilDe(jogo);
      expect(covil.inimigos.map(({ tipo }) => tipo)).toEqual(['wumboss']);
      expect(portas.get(covil)).toBeGreaterThanOrEqual(portasAteOChefe);
      return portas.get(covil) === Math.max(...portas.values());
    });
    expect(noFundo.length).toBeGreaterThan(CAVERNAS * 0.1);
    expect(noFundo.length).toBeLessThan(CAVERNAS * 0.9);
    expect(new Set(jogos.map((jogo) => covilDe(jogo).numero)).size).toBe(salas - 1);
  });

  it('cada porta leva à sala vizinha na planta, diante da porta de volta', () => {
    emTodaSala((sala, { caverna }) =>
      sala.passagens.every(({ destino, lado, chegada }) => {
        const outra = caverna.sala(destino);
        const volta = outra.passagens.find((porta) => porta.destino === sala.numero)!;
        return (
          distancia(vizinha(sala.lugar, lado), outra.lugar) +
            distancia(soleiraDe(volta), chegada) ===
          0
        );
      }),
    );
    emTodaSala((sala, { caverna }) =>
      caverna.salas.every((outra) => outra === sala || distancia(outra.lugar, sala.lugar) > 0),
    );
  });

  it('de uma porta se chega a todo o chão, sem pisar em nada perigoso', () => {
    emTodaSala((sala) => {
      const soleira = soleiraDe(sala.passagens[0]);
      const trecho = alcancaveis(sala.celulas, soleira, (casa) => firme(sala.celula(casa)));
      const celulas = new Set(trecho.map((casa) => sala.celula(casa)));
      const aoAlcance = ({ posicao }) =>
        vizinhas(posicao).some((c) => celulas.has(sala.celulas.em(c)!));
      return (
        sala.celulas.valores.filter(firme).length === celulas.size &&
        [...sala.passagens, ...sala.saidas, ...sala.ocupantes].every(aoAlcance)
      );
    });
  });

  it('ninguém chega a uma sala em cima de algo, nem ao alcance de um inimigo', () => {
    emTodaSala((sala) =>
      sala.passagens
        .map(soleiraDe)
        .every(
          (casa) =>
            sala.celula(casa).livre &&
            sala.inimigos.every(({ posicao }) => distancia(posicao, casa) >= 4),
        ),
    );
  });

  it('todo poço está oculto entre brisas, e só há fedor diante das portas trancadas', () => {
    emTodaSala((sala) => {
      const dos = (tipo: string) => sala.terrenos.filter((terreno) => terreno.tipo === tipo);
      const tipoEm = (casa) => sala.celula(casa).terreno.tipo;
      const trancadas = sala.passagens.filter(({ trancada }) => trancada);
      return (
        dos('poco').every(
          (p) => p.oculto && vizinhas(p.posicao).every((c) => tipoEm(c) === 'brisa'),
        ) &&
        dos('brisa').every((b) => vizinhas(b.posicao).some((c) => tipoEm(c) === 'poco')) &&
        trancadas.every((porta) => tipoEm(soleiraDe(porta)) === 'fedor') &&
        dos('fedor').every((f) => trancadas.some((p) => distancia(p.posicao, f.posicao) <= 2))
      );
    });
  });

  it('as salas têm nomes próprios e tamanhos variados, até 25 por 19', () => {
    emTodaSala(({ celulas }) => celulas.largura <= 25 && celulas.altura <= 19);
    for (const { caverna } of jogos) {
      expect(new Set(caverna.salas.map(({ nome }) => nome)).size).toBe(salas);
      expect(
        new Set(caverna.salas.map(({ celulas }) => celulas.valores.length)).size,
      ).toBeGreaterThan(2);
    }
  });

  it('todo inimigo e todo terreno da expedição aparece em alguma caverna', () => {
    const pecas = jogos
      .flatMap(({ caverna }) => caverna.salas)
      .flatMap((s) => [...s.inimigos, ...s.terrenos]);
    expect([...new Set(pecas.map(({ tipo }) => tipo))]).toEqual(
      expect.arrayContaining(
        'esqueleto ratazana vespa gosma mimico poco brisa fedor revoada'.split(' '),
      ),
    );
  });

  it('ao acaso, duas criaturas nunca dividem uma casa, e os mesmos comandos dão o mesmo jogo', () => {
    for (let i = 0; i < 20; i++) {
      const [uma, outra] = [expedicao(`acaso-${i}`), expedicao(`acaso-${i}`)];
      const comeco = retrato(uma.jogo);
      const acaso = new Sorteio(`jogadas-${i}`);
      for (let passo = 0; passo < 300 && uma.jogo.situacao === 'jogando'; passo++) {
        // Andando a esmo, o herói mal sairia da primeira sala.
        const numero = passo % 30 === 0 && acaso.inteiro(1, salas);
        const direcao = acaso.escolher(DIRECOES);
        for (const { jogo, jogar } of [uma, outra]) {
          const sala = numero && jogo.caverna.sala(numero);
          if (sala)
            jogo.levarHeroi(sala, sala.inimigos[0]?.posicao ?? soleiraDe(sala.passagens[0]));
          jogar(direcao);
        }
        const { sala, heroi } = uma.jogo;
        const criaturas = [heroi, ...sala.inimigos];
        expect(criaturas.every((c) => sala.celula(c.posicao).criatura === c)).toBe(true);
      }
      const fim = retrato(uma.jogo);
      expect([fim === retrato(outra.jogo), fim === comeco]).toEqual([true, false]);
    }
  });
});
