import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { Interpretador } from '../../controller/Interpretador';
import { escreverComando } from '../../model/nucleo/Comando';
import { Mesa } from '../../src/Mesa';
import { criarRaiz } from '../../src/raiz';
import { cartucho as wumboss } from '../../src/wumboss/cartucho';
import { amostra } from '../apoio/amostra';
import { abrir, abrirSala, catalogoFixo } from '../apoio/partidas';

const interpretador = abrir().mesa.obter(Interpretador);

describe('o interpretador', () => {
  it.each([
    ['mover norte', 'mover norte'],
    ['  MOVER \t Sul ', 'mover sul'],
    ['mover cima', 'mover norte'],
    ['mover baixo', 'mover sul'],
    ['mover para a direita', 'mover leste'],
    ['esquerda', 'mover oeste'],
    ['up', 'mover norte'],
    ['mover down', 'mover sul'],
    ['right', 'mover leste'],
    ['hero move left', 'mover oeste'],
    ['atacar 3 4', 'atacar 3 4'],
    ['atacar (3, 4)', 'atacar 3 4'],
    ['hero attack 3:4', 'atacar 3 4'],
    ['atacar Cima', 'atacar norte'],
    ['Equipar a ESPADA', 'equipar espada'],
    ['inventory equip Espada', 'usar espada'],
    ['bebêr elixír', 'beber elixir'],
    ['Recomeçar', 'recomecar'],
    ['inventário', 'mochila'],
  ])('lê %j como "%s"', (texto, esperado) => {
    expect(escreverComando(interpretador.interpretar(texto))).toBe(esperado);
  });

  it.each([
    ['mvoer norte', 'mover norte'],
    ['mover nrote', 'mover norte'],
    ['atcar 3 4', 'atacar 3 4'],
    ['equipar espda', 'equipar espada'],
    ['esprar', 'esperar'],
    ['esperar muito', 'esperar'],
    ['moch', 'mochila'],
    ['hero mve up', 'mover up'],
    ['lest', 'leste'],
  ])('para %j sugere "%s"', (texto, sugestao) => {
    expect(() => interpretador.interpretar(texto)).toThrow(`Você quis dizer "${sugestao}"?`);
  });

  it.each([
    ['', 'Digite um comando'],
    ['xyzzy', 'Digite "ajuda"'],
    ['constructor', 'Não conheço'],
    ['mover', 'Falta a direção'],
    ['mover norte sul', 'não é uma direção'],
    ['atacar 3', 'dois números'],
    ['atacar 1.5 2', 'dois números'],
    ['atacar -1 2', 'dois números'],
    ['equipar', 'Falta dizer o que equipar'],
    ['equipar goblin', 'Não existe o item "goblin"'],
  ])('explica o que há de errado em %j', (texto, causa) => {
    expect(() => interpretador.interpretar(texto)).toThrow(causa);
  });
});

describe('o controle', () => {
  it('com um comando errado, avisa e não muda nada', () => {
    const { jogo, jogar, mensagens } = abrirSala('@g');
    const antes = jogo.resumir();
    jogar('mvoer leste');
    expect(mensagens.at(-1)).toContain('mover leste');
    expect(jogo.resumir()).toEqual(antes);
  });

  it('lista na ajuda todos os comandos prometidos', () => {
    const { jogar, mensagens } = abrir();
    jogar('ajuda');
    for (const verbo of 'mover atacar equipar beber esperar olhar mochila desfazer dica recomecar ajuda sair'.split(
      ' ',
    )) {
      expect(mensagens.at(-1)).toMatch(new RegExp(`^${verbo}\\b`, 'm'));
    }
  });

  it('passa "recomecar" e "sair" à sessão', () => {
    const sessao = { recomecar: vi.fn(), sair: vi.fn() };
    const mesa = new Mesa(criarRaiz(catalogoFixo()), wumboss, { semente: 'a' }, sessao);
    for (const texto of ['recomeçar', 'sair', 'sair']) mesa.enviar(texto);
    expect(sessao.recomecar).toHaveBeenCalledTimes(1);
    expect(sessao.sair).toHaveBeenCalledTimes(2);
  });

  it('nunca lança, seja qual for o texto', () => {
    const palavra = fc.oneof(
      fc.constantFrom(...interpretador.verbos.flatMap((v) => [v.nome, ...(v.sinonimos ?? [])])),
      fc.constantFrom('norte', 'left', 'elixir', 'arco', '__proto__', 'NaN', '1e9', ':', '3:4'),
      fc.integer({ min: -3, max: 12 }).map(String),
      fc.string({ unit: 'binary' }),
    );
    const texto = fc.array(palavra, { minLength: 1, maxLength: 3 }).map((p) => p.join(' '));
    fc.assert(
      fc.property(
        fc.string(),
        fc.array(texto, { minLength: 30, maxLength: 40 }),
        (semente, textos) => {
          const { mesa } = abrir({ semente });
          expect(() => textos.forEach((t) => mesa.enviar(t))).not.toThrow();
        },
      ),
      { seed: 1, numRuns: amostra(200, 300) },
    );
  });
});

describe('"ir"', () => {
  it('anda até a casa, dando a volta no veneno, e só guarda os passos', () => {
    const { jogo, jogar, partida } = abrirSala('@V_ ___');
    jogar('ir 3 1');
    expect(jogo.heroi).toMatchObject({ vida: 10, posicao: { x: 3, y: 1 } });
    expect(partida.historico.map(({ comando }) => comando.argumentos[0])).toEqual([
      'sul',
      'leste',
      'leste',
      'norte',
    ]);
  });

  it('para quando aparece um inimigo', () => {
    const { jogo, jogar } = abrirSala('@___g');
    jogar('ir 4 1');
    expect(jogo.heroi.posicao).toEqual({ x: 2, y: 1 });
  });

  it.each(['ir 9 1', 'ir 0 0', 'ir 3 1', 'ir 1 1', 'ir 500 500'])(
    '"%s" é recusado sem gastar o turno',
    (texto) => {
      const { jogo, jogar, mensagens } = abrirSala('@V_______');
      jogar(texto);
      expect(jogo.turno).toBe(0);
      expect(mensagens.at(-1)).toMatch(/caminho seguro|já está aí/);
    },
  );
});
