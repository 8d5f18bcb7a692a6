import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITES_DO_JOGO_SALVO as LIMITES } from '../../controller/arquivos/limites';
import { opcoesDe } from '../../controller/wumboss/ajustes';
import { VERSAO } from '../../controller/wumboss/salvamento/JogoSalvo';
import { migrar, MIGRACOES } from '../../controller/wumboss/salvamento/migracoes';
import { selar } from '../../controller/wumboss/salvamento/selo';
import { ErroDeSalvamento } from '../../model/nucleo/erros/ErroDeSalvamento';
import { Orc } from '../../model/wumboss/entidades/inimigos/Orc';
import { PLANTAS } from '../../src/tokens';
import { abrirJogoSalvo, salvarJogo } from '../../src/wumboss/jogoSalvo';
import {
  avancar,
  carregar,
  CLASSICO,
  comChavesInvertidas,
  erroDe,
  esperarIguais,
  montar,
  radiografar,
  raizCom,
  raizFixa,
  sala,
} from './apoio';
import { Bruxa, Praga } from './entidadesDeAluno';
import { amostra } from '../apoio/amostra';

const original = montar(raizFixa, CLASSICO);
avancar(original, 25);
const texto = salvarJogo(original.mesa);

/** Altera o jogo salvo e refaz o selo, para que só as outras conferências possam notar. */
function alterado(alterar, base = texto): string {
  const dados = JSON.parse(base);
  alterar(dados);
  return JSON.stringify(selar(dados));
}
const porta = (d) => d.salas[0].terrenos.find(({ tipo }) => tipo === 'passagem').campos;
const goblin = (posicao, id = 0) => ({ tipo: 'goblin', campos: { id, posicao } });

test.each([
  ['vazio', '', 'danificado', /vazio/],
  ['cortado', texto.slice(0, 900), 'danificado', /cortado/],
  ['outro JSON', '{"nome":"x"}', 'estranho', /não é um jogo salvo/],
  ['uma sala', 'P,P,P', 'estranho', /não é um jogo salvo/],
  ['mais novo', alterado((d) => (d.versao = VERSAO + 1)), 'mais-novo', /Atualize/],
  ['enorme', ' '.repeat(LIMITES.caracteres + 1), 'grande-demais', /10\.000\.000/],
  [
    'fundo',
    texto.replace('"ajudas":[]', `"ajudas":${'['.repeat(1e5)}${']'.repeat(1e5)}`),
    'grande-demais',
    /níveis/,
  ],
  [
    'entidade',
    texto.replace('"tipo":"faquinha"', '"tipo":"dragao"'),
    'entidade-desconhecida',
    /"dragao"/,
  ],
  ['modo', alterado((d) => (d.opcoes.modo = 'arena')), 'estranho', /"arena"/],
  ['sem turno', alterado((d) => delete d.geral.turno), 'danificado', /"geral.turno" está faltando/],
  ['algarismo trocado', texto.replace('"turno":', '"turno":1'), 'danificado', /selo/],
  [
    'fora da sala',
    alterado((d) => (d.geral.heroi.campos.posicao.x = 99)),
    'danificado',
    /fora da sala/,
  ],
  [
    'duas criaturas',
    alterado((d) => d.salas[d.geral.sala - 1].ocupantes.push(goblin(d.geral.heroi.campos.posicao))),
    'danificado',
    /duas criaturas/,
  ],
  [
    'id repetido',
    alterado((d) => d.salas[0].ocupantes.push(goblin({ x: 0, y: 0 }, 1))),
    'danificado',
    /o id 1/,
  ],
  ['porta', alterado((d) => (porta(d).destino = 77)), 'danificado', /lugar nenhum/],
  ['tipo', alterado((d) => (porta(d).trancada = 'sim')), 'danificado', /"trancada".*um texto/],
  ['método', alterado((d) => (porta(d).aoPisar = 1)), 'danificado', /"aoPisar"/],
  ['mochila', alterado((d) => d.geral.heroi.campos.mochila.push(3)), 'danificado', /"mochila"/],
  [
    'referência',
    alterado((d) => (porta(d).dono = { $: 'referencia', id: 999 })),
    'danificado',
    /999/,
  ],
])('recusa com a sua própria mensagem: %s', (_nome, ruim, motivo, mensagem) => {
  const erro = erroDe(() => abrirJogoSalvo(raizFixa, ruim));
  expect(erro.message).toMatch(mensagem);
  expect(erro.motivo).toBe(motivo);
});

test('abre depois de passar pelo Bloco de Notas', () => {
  const arrumado = `\uFEFF${JSON.stringify(JSON.parse(texto), null, 2).replaceAll('\n', '\r\n')}`;
  expect(salvarJogo(carregar(raizFixa, arrumado).mesa)).toBe(texto);
});

test('abre com as chaves em outra ordem', () => {
  expect(salvarJogo(carregar(raizFixa, comChavesInvertidas(texto)).mesa)).toBe(texto);
});

test('carrega sem nenhuma planta, e sem eventos de outra caverna', () => {
  const raiz = raizCom();
  raiz.rebind(PLANTAS).toConstantValue(new Map());
  const { jogo, eventos } = carregar(raiz, texto);
  esperarIguais(radiografar(jogo), radiografar(original.jogo));
  expect(eventos).toEqual(['comecou', 'mudou']);
});

test('as opções de um jogo carregado recomeçam a mesma caverna', () => {
  const opcoes = { semente: 'é', modo: 'expedicao', heroi: 'cacadora', dificuldade: 'facil' };
  const partida = montar(raizFixa, opcoes);
  const comeco = radiografar(partida.jogo);
  avancar(partida, 5);
  const { mesa } = carregar(raizFixa, salvarJogo(partida.mesa));
  esperarIguais(radiografar(montar(raizFixa, opcoesDe(mesa.ajustes)).jogo), comeco);
});

test('os números novos de uma classe valem no jogo salvo, sem matar quem estava vivo', () => {
  class OutroOrc extends Orc {
    ataque = 1;
    vidaMaxima = 1;
  }
  const antes = montar(raizFixa, sala('@eo'));
  antes.jogar('leste,equipar espada,leste');
  expect(antes.jogo.sala.inimigos[0].vida).toBe(3);
  const [orc] = carregar(raizCom(OutroOrc), salvarJogo(antes.mesa)).jogo.sala.inimigos;
  expect([orc.ataque, orc.vida]).toEqual([1, 1]);
});

test('um campo que aponta para o herói volta apontando para o herói', () => {
  const raiz = raizCom(Bruxa, Praga);
  const antes = montar(raiz, sala('@__Ж'));
  antes.jogar('esperar');
  const { jogo } = carregar(raiz, salvarJogo(antes.mesa));
  const [bruxa] = jogo.sala.inimigos as Bruxa[];
  expect(bruxa.alvo).toBe(jogo.heroi);
  expect(bruxa.praga).toBe(jogo.heroi.efeitos[0]);
  expect(bruxa.extremos.longe).toBe(Infinity);
});

test('há uma migração para cada versão antiga, e elas rodam em ordem', () => {
  expect(MIGRACOES).toHaveLength(VERSAO - 1);
  const passos = ['a', 'b', 'c'].map((letra) => (d) => ({ feito: d.feito + letra }));
  expect(migrar({ feito: '' }, 2, passos)).toEqual({ feito: 'bc' });
});

function lugares(dados, achados: [object, string][] = []) {
  for (const [chave, valor] of Object.entries(dados)) {
    // As linhas dos desenhos e do histórico são tantas que abafariam o resto.
    if (Array.isArray(dados) && typeof valor === 'string' && chave !== '0') continue;
    achados.push([dados, chave]);
    if (typeof valor === 'object' && valor) lugares(valor, achados);
  }
  return achados;
}

function abrirOuRecusar(mutante: string) {
  try {
    return carregar(raizFixa, mutante);
  } catch (erro) {
    if (erro instanceof ErroDeSalvamento) return undefined;
    throw erro;
  }
}

test('um caractere trocado é recusado, ou não muda nada', () => {
  const letra = fc.constantFrom(...'019"{}[],:-e ax\\');
  const propriedade = fc.property(fc.noBias(fc.nat(texto.length - 1)), letra, (i, letra) => {
    const aberto = abrirOuRecusar(texto.slice(0, i) + letra + texto.slice(i + 1));
    if (aberto) expect(salvarJogo(aberto.mesa)).toBe(texto);
  });
  fc.assert(propriedade, { seed: 1, numRuns: amostra(100, 400) });
});

test.each([
  ['caverna', CLASSICO, 25],
  ['chefe', sala('@p___ _ae_w V_c_>'), 7],
])(
  'mesmo com o selo refeito, um valor trocado é recusado ou dá para jogar: %s',
  (_nome, opcoes, n) => {
    const partida = montar(raizFixa, opcoes);
    avancar(partida, n);
    const base = salvarJogo(partida.mesa);
    const valores = [
      undefined,
      null,
      -1,
      0,
      1,
      2,
      5,
      0.5,
      1e9,
      '',
      'heroi',
      'parede',
      'furia',
      'orc',
      true,
      [],
      [null],
      {},
      { x: 0, y: 0 },
      { $: 'indefinido' },
      { $: 'referencia', id: 1 },
      { $: 'numero', texto: 'NaN' },
    ];
    let aceitos = 0;
    const propriedade = fc.property(
      fc.noBias(fc.nat()),
      fc.constantFrom(...valores),
      (i, valor) => {
        const mutante = alterado((dados) => {
          const todos = lugares(dados);
          const [dono, chave] = todos[i % todos.length];
          dono[chave] = valor;
        }, base);
        const aberto = abrirOuRecusar(mutante);
        if (!aberto) return;
        aceitos++;
        avancar(aberto, 20);
        aberto.jogar('olhar,desfazer,esperar');
      },
    );
    fc.assert(propriedade, { seed: 2, numRuns: amostra(250, 500), endOnFailure: true });
    expect(aceitos).toBeGreaterThan(10);
  },
);
