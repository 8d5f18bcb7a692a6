import { describe, expect, it } from 'vitest';
import { Chao } from '../model/wumboss/entidades/terrenos/Chao';
import { montarSala } from '../model/wumboss/montarSala';
import { passarTurno } from '../model/wumboss/regras/turno';
import { classesDoJogo, duelo, fabricaDe, inventar } from './ajuda';

const vezes = <T>(quantas: number, criar: () => T): T[] => Array.from({ length: quantas }, criar);

describe('Fábrica de monstros', () => {
  it('o catálogo descobre as entidades da pasta, com o gatinho e o Wumboss', async () => {
    const ids = (await classesDoJogo()).map(({ ficha }) => ficha.id);
    for (const id of ['goblin', 'chave', 'parede', 'heroi']) {
      expect(ids, `O catálogo não achou "${id}". Veja os passos 4 a 6.`).toContain(id);
    }
    expect(ids, 'Falta a classe com o id "gatinho". Veja o passo 1.').toContain('gatinho');
    expect(ids, 'Falta a classe com o id "wumboss". Veja o passo 11.').toContain('wumboss');
  });

  it('montarSala aceita um monstro de que nunca ouviu falar', async () => {
    const fabrica = await fabricaDe([Chao, inventar('saci', { simbolo: 'k' })]);
    const sala = montarSala({ nome: 'teste', linhas: ['_k'] }, fabrica);
    const dica = 'montarSala deve perguntar cada símbolo à fábrica. Veja os passos 8 a 10.';
    expect(sala.inimigos[0]?.tipo, dica).toBe('saci');
  });

  it('o catálogo recusa repetições e fichas mal preenchidas', async () => {
    await fabricaDe([]);
    const casos = [
      ['dois ids iguais', 12, [inventar('saci'), inventar('saci')]],
      ['dois símbolos iguais', 12, ['saci', 'cuca'].map((id) => inventar(id, { simbolo: 'x' }))],
      ['uma frequência negativa', 16, [inventar('saci', { frequencia: -1 })]],
    ] as const;
    for (const [defeito, passo, classes] of casos) {
      const erro: unknown = await fabricaDe(classes).catch((lancado: unknown) => lancado);
      const dica = `O catálogo aceitou ${defeito}. Veja o passo ${passo}.`;
      expect(erro instanceof Error, dica).toBe(true);
    }
  });

  it('a fábrica cria pelo id, e confere a categoria', async () => {
    const fabrica = await fabricaDe([inventar('saci')]);
    expect(fabrica.criar, 'Falta o método criar. Veja o passo 13.').toBeDefined();
    expect(fabrica.criar('saci', 'inimigo').tipo, 'Veja o passo 13.').toBe('saci');
    expect(() => fabrica.criar('saci', 'item'), 'Um inimigo passou por item.').toThrow();
    expect(() => fabrica.criar('cuca', 'inimigo'), 'Um id que não existe passou.').toThrow();
  });

  it('o herói sai da fábrica armado, e cada peça, com o seu número', async () => {
    const { heroi, fabrica } = (await duelo('goblin', 3)).jogo;
    expect(heroi.arma?.tipo, 'O herói veio sem a faquinha. Veja o passo 14.').toBe('faquinha');
    const nova = await fabricaDe(fabrica.catalogo.classes);
    const ids = [nova.criar('goblin', 'inimigo').id, nova.criarPorSimbolo('g')?.id];
    expect(ids, 'Cada fábrica numera as peças a partir do 1. Veja o passo 15.').toEqual([1, 2]);
    const pilhas = vezes(200, () => nova.criar('flecha', 'item').quantidade);
    expect(pilhas, 'As flechas nunca vêm em duas. Veja o passo 15.').toContain(2);
  });

  it('o gatinho se agacha, avisa e só depois dá o bote', async () => {
    const partida = await duelo('gatinho', 1);
    const { jogo } = partida;
    let avisos = 0;
    partida.observar('ameacou', () => avisos++);
    partida.executar(() => passarTurno(jogo));
    expect(jogo.heroi.viva, 'O gatinho atacou sem se agachar. Veja o passo 3.').toBe(true);
    expect(avisos, 'O gatinho deve anunciar "ameacou". Veja o passo 3.').toBe(1);
    expect(jogo.sala.inimigos[0]?.casasAmeacadas.length, 'Veja casasAmeacadas.').toBe(4);
    partida.executar(() => passarTurno(jogo));
    expect(jogo.situacao, 'Agachado, ele devia dar o bote. Veja o passo 3.').toBe('derrota');
  });

  it('as vagas são sorteadas pela frequência', async () => {
    const comum = inventar('comum', { frequencia: 9 });
    const fabrica = await fabricaDe([
      comum,
      inventar('raro', { frequencia: 1 }),
      inventar('nunca'),
    ]);
    expect(fabrica.sortear, 'Falta o método sortear. Veja o passo 17.').toBeDefined();
    const semVaga = 'A fábrica ainda não entende o "?". Veja o passo 18.';
    expect(() => fabrica.criarPorSimbolo('?'), semVaga).not.toThrow();

    const tipos = vezes(1000, () => fabrica.criarPorSimbolo('?')?.tipo);
    const quantos = (tipo: string): number => tipos.filter((outro) => outro === tipo).length;
    const dica = 'Os sorteios não seguem os pesos. Veja escolherComPeso, no passo 17.';
    expect(quantos('comum'), dica).toBeGreaterThan(750);
    expect(quantos('raro'), dica).toBeGreaterThan(0);
    expect(quantos('nunca'), 'Quem não tem frequência não sai. Veja o passo 17.').toBe(0);
    expect(fabrica.criarPorSimbolo('!'), 'Um "!" só sorteia itens.').toBeUndefined();
  });

  it('os inimigos comuns, a flecha e o cogumelo entram nos sorteios', async () => {
    const fichas = (await classesDoJogo()).map(({ ficha }) => ficha);
    for (const id of ['goblin', 'serpente', 'orc', 'gatinho', 'flecha', 'cogumelo']) {
      const peso = fichas.find((ficha) => ficha.id === id)?.frequencia ?? 0;
      expect(peso, `Falta a frequência na ficha de "${id}". Veja o passo 16.`).toBeGreaterThan(0);
    }
  });
});
