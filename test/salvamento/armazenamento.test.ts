import { describe, expect, test } from 'vitest';
import {
  estaAEspera,
  PartidasGuardadas,
  VAGAS,
} from '../../controller/wumboss/salvamento/PartidasGuardadas';
import { opcoesDe } from '../../controller/wumboss/ajustes';
import { anotarResultado } from '../../controller/wumboss/pagina/acompanharRecordes';
import { Recordes } from '../../controller/pagina/Recordes';
import { moduloDeSalvamento, salvarJogo } from '../../src/wumboss/jogoSalvo';
import {
  avancar,
  carregar,
  CLASSICO,
  erroDe,
  escolher,
  Gaveta,
  montar,
  raizFixa,
  sala,
} from './apoio';

const bloqueado = () => {
  throw new Error('SecurityError');
};

function aba(gaveta, opcoes?, pedido = {}) {
  const guardadas = new PartidasGuardadas(() => gaveta);
  if (opcoes)
    return { guardadas, ...montar(raizFixa, opcoes, moduloDeSalvamento(guardadas, pedido)) };
  const [{ id }] = guardadas.listar();
  return {
    guardadas,
    ...carregar(raizFixa, guardadas.ler(id), moduloDeSalvamento(guardadas, { vaga: id })),
  };
}
const turnos = (guardadas) => guardadas.listar().map(({ resumo }) => resumo?.turno);
const esperar = (vezes: number) => Array(vezes).fill('esperar').join();

describe('salvamento automático', () => {
  test('só grava depois de uma jogada, e outra partida não apaga a anterior', () => {
    const gaveta = new Gaveta();
    aba(gaveta, CLASSICO).jogar('olhar,beber elixir');
    expect(gaveta.length).toBe(0);
    aba(gaveta, CLASSICO).jogar(esperar(2));
    const { guardadas, jogar } = aba(gaveta, { ...CLASSICO, semente: 'link' });
    jogar('esperar');
    expect(turnos(guardadas)).toEqual([1, 2]);
  });

  test('uma dica ou um elixir no turno 0 não são esquecidos', () => {
    const gaveta = new Gaveta();
    aba(gaveta, CLASSICO).jogar('dica');
    expect([...aba(gaveta).partida.ajudas]).toEqual(['dica']);

    const bebeu = aba(gaveta, { semente: 'a', modo: 'expedicao', heroi: 'alquimista' });
    bebeu.jogar('beber elixir');
    expect([bebeu.jogo.turno, bebeu.recusas]).toEqual([0, []]);
    const { partida, mesa } = aba(gaveta);
    expect(partida.historico).toHaveLength(1);
    expect(salvarJogo(mesa)).toBe(salvarJogo(bebeu.mesa));
  });

  test('uma partida abandonada deixa de sê-lo se outra aba continua a jogá-la', () => {
    const { guardadas, jogar } = aba(new Gaveta(), CLASSICO);
    jogar('esperar');
    guardadas.abandonar(guardadas.listar()[0].id);
    expect(guardadas.listar().map(estaAEspera)).toEqual([false]);
    jogar('esperar');
    expect(guardadas.listar().map(estaAEspera)).toEqual([true]);
  });

  test('acompanha desfazer e dica, e não deixa pedaços para trás', () => {
    const gaveta = new Gaveta();
    const { mesa, jogar } = aba(gaveta, sala('@__ __f'));
    jogar(`${esperar(101)},desfazer,desfazer,desfazer,leste,oeste,leste,dica`);
    expect(salvarJogo(aba(gaveta).mesa)).toBe(salvarJogo(mesa));
    expect([...aba(gaveta).partida.ajudas]).toEqual(['desfazer', 'dica']);
    expect(gaveta.length).toBe(4);
  });

  test('o que um turno grava não cresce com a partida', () => {
    const gaveta = new Gaveta();
    const { jogar } = aba(gaveta, CLASSICO);
    const gravadoEm = (vezes: number) => {
      gaveta.escritas = [];
      jogar(esperar(vezes));
      return gaveta.escritas.join('').length;
    };
    gravadoEm(50);
    const cedo = gravadoEm(50);
    gravadoEm(900);
    expect(gravadoEm(50)).toBeLessThan(cedo * 1.1);
    expect(gaveta.escritas).toHaveLength(2 * 50 + 1);
  });

  test.each([false, true])(
    'uma gravação que para no meio deixa a anterior inteira (trava: %s)',
    (trava) => {
      const gaveta = new Gaveta();
      const partida = aba(gaveta, CLASSICO);
      avancar(partida, 1);
      const [{ id }] = partida.guardadas.listar();
      gaveta.trava = trava;
      let [bom, falhas] = [salvarJogo(partida.mesa), 0];
      for (let i = 0; i < 70; i++) {
        gaveta.restam = [0, 1, 2, 1, 9][i % 5];
        partida.jogar(partida.jogo.situacao === 'jogando' ? escolher(partida.jogo) : 'desfazer');
        if (gaveta.restam >= 0) bom = salvarJogo(partida.mesa);
        else falhas++;
        expect(salvarJogo(carregar(raizFixa, partida.guardadas.exportar(id)).mesa)).toBe(bom);
      }
      expect(falhas).toBeGreaterThan(30);
    },
  );

  test('bloqueado, avisa uma vez, e a partida e o arquivo continuam', () => {
    const falhas: string[] = [];
    const guardadas = new PartidasGuardadas(bloqueado);
    const modulo = moduloDeSalvamento(guardadas, { aoFalhar: (texto) => falhas.push(texto) });
    const { mesa, jogar, avisos } = montar(raizFixa, CLASSICO, modulo);
    jogar(esperar(3));
    expect(falhas).toEqual([expect.stringMatching(/exporte/)]);
    expect(avisos).toEqual(falhas);
    expect(guardadas.listar()).toEqual([]);
    expect(carregar(raizFixa, salvarJogo(mesa)).jogo.turno).toBe(3);
  });

  test('duas abas na mesma partida ficam cada uma com a sua', () => {
    const gaveta = new Gaveta();
    const primeira = aba(gaveta, CLASSICO);
    primeira.jogar('esperar');
    const segunda = aba(gaveta);
    primeira.jogar(esperar(4));
    segunda.jogar('esperar');
    expect(primeira.avisos).toEqual([]);
    expect(segunda.avisos).toEqual([expect.stringMatching(/Outra aba/)]);
    const { guardadas } = segunda;
    const lidos = guardadas
      .listar()
      .map(({ id }) => carregar(raizFixa, guardadas.ler(id)).jogo.turno);
    expect(lidos.sort()).toEqual([2, 5]);
  });

  test('sem vagas, sai a partida mais curta, com aviso', () => {
    const gaveta = new Gaveta();
    aba(gaveta, sala('@_')).jogar(esperar(30));
    for (let i = 1; i < VAGAS; i++) aba(gaveta, sala('@_', `s${i}`)).jogar(esperar(i));
    const { guardadas, jogar, avisos } = aba(gaveta, sala('@_'));
    jogar('esperar');
    expect(turnos(guardadas)).toEqual([1, 9, 8, 7, 6, 5, 4, 3, 2, 30]);
    expect(avisos).toEqual([expect.stringMatching(/"s1"/)]);
  });

  test.each([
    ['índice cortado', /^[^:]*:[^:]*:[^:]*$/, (t) => t.slice(0, 50), 'danificado'],
    ['sala alterada', /salas/, (t) => t.replace('"numero":1', '"numero":2'), 'danificado'],
    ['mais nova', /./, (t) => t.replace('"disposicao":1', '"disposicao":2'), 'mais-novo'],
  ])('a que não abre fica intacta e pode ser exportada: %s', (_nome, chaves, estragar, motivo) => {
    const gaveta = new Gaveta();
    const { guardadas, jogar } = aba(gaveta, sala('@_'));
    jogar('esperar');
    const [{ id }] = guardadas.listar();
    for (const [chave, texto] of gaveta.dados)
      if (chaves.test(chave)) gaveta.dados.set(chave, estragar(texto));
    const antes = Object.fromEntries(gaveta.dados);

    expect(erroDe(() => guardadas.ler(id)).motivo).toBe(motivo);
    for (let i = 0; i < VAGAS + 2; i++) aba(gaveta, sala('@_')).jogar(esperar(2));
    expect(JSON.parse(guardadas.exportar(id)).chaves).toEqual(antes);
    guardadas.apagar(id);
    expect([...gaveta.dados.keys()].filter((chave) => chave.includes(id))).toEqual([]);
  });
});

describe('recordes', () => {
  let partidas = 0;
  function terminar(recordes, opcoes, situacao, turno, ajuda?, id = `p${++partidas}`) {
    const { mesa, partida, jogo, avisos } = montar(raizFixa, opcoes);
    if (ajuda) partida.ajudas.add(ajuda);
    Object.assign(jogo, { situacao, turno });
    anotarResultado(partida, opcoesDe(mesa.ajustes), recordes, id);
    return avisos;
  }

  test('contam por modo, herói e dificuldade, e lembram cada semente', () => {
    const gaveta = new Gaveta();
    const recordes = new Recordes(() => gaveta);
    const outra = { ...CLASSICO, semente: 'outra' };
    expect(terminar(recordes, CLASSICO, 'vitoria', 200)).toEqual([
      expect.stringMatching(/Novo recorde/),
    ]);
    expect(terminar(recordes, outra, 'vitoria', 300)).toEqual([]);
    expect(terminar(recordes, outra, 'vitoria', 250)).toEqual([
      expect.stringMatching(/nesta caverna/),
    ]);
    terminar(recordes, outra, 'vitoria', 400);
    terminar(recordes, outra, 'derrota', 3);
    terminar(recordes, { semente: 'a', modo: 'expedicao', heroi: 'cacadora' }, 'vitoria', 9);
    expect(recordes.placar(CLASSICO)).toMatchObject({
      vitorias: 4,
      derrotas: 1,
      melhor: { turnos: 200, semente: 'teste' },
    });
    expect(recordes.melhorNaSemente(outra)).toBe(250);
    expect(
      recordes.placar({ modo: 'expedicao', heroi: 'cacadora', dificuldade: 'normal' }).vitorias,
    ).toBe(1);
    expect(recordes.placar({ modo: 'expedicao', dificuldade: 'normal' }).vitorias).toBe(0);
  });

  test.each([
    [['vitoria', 'vitoria'], 1, 0],
    [['derrota', 'derrota'], 0, 1],
    [['derrota', 'vitoria'], 1, 0],
    [['vitoria', 'derrota'], 1, 0],
  ])('a mesma partida conta uma vez só: %s', (fins, vitorias, derrotas) => {
    const gaveta = new Gaveta();
    const recordes = new Recordes(() => gaveta);
    for (const fim of fins) terminar(recordes, CLASSICO, fim, 9, undefined, 'a-mesma');
    recordes.anularDerrota(CLASSICO, 'outra');
    expect(recordes.placar(CLASSICO)).toMatchObject({ vitorias, derrotas });
  });

  test('ajudas e salas avulsas não contam', () => {
    const gaveta = new Gaveta();
    const recordes = new Recordes(() => gaveta);
    for (const ajuda of ['desfazer', 'dica', 'reprise', 'robo'])
      terminar(recordes, CLASSICO, 'vitoria', 1, ajuda);
    terminar(recordes, sala('@_'), 'vitoria', 1);
    expect(gaveta.length).toBe(0);
  });

  test.each([
    ['{"versao":1,"placares":[3]}', /danificados/],
    ['{', /danificados/],
    ['{"versao":2}', /mais nova/],
  ])('ilegíveis ficam como estão: %s', (texto, queixa) => {
    const gaveta = new Gaveta(new Map([['wumboss:recordes', texto]]));
    const recordes = new Recordes(() => gaveta);
    expect(terminar(recordes, CLASSICO, 'vitoria', 1)).toEqual([expect.stringMatching(queixa)]);
    expect(gaveta.getItem('wumboss:recordes')).toBe(texto);
    expect(recordes.listar()).toEqual([]);
  });
});
