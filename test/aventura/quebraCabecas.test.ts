// Cada sala é percorrida inteira, com as regras de verdade: todas as jogadas, em todos os estados.
import { describe, expect, it } from 'vitest';
import { comando } from '../../model/nucleo/Comando';
import { Ensaio } from '../../model/wumboss/robos/Ensaio';
import { DIRECOES } from '../../src/biblioteca';
import { chegarA } from './roteiro';

const PASSOS = DIRECOES.map((lado) => comando('mover', lado));
const VENTOS = DIRECOES.map((lado) => comando('usar', 'redemoinho-de-bolso', lado));
const ASSOBIO = comando('responder', 2);

/** A sala como o roteiro a encontra, mas sem os hostis e, a não ser que se peça, sem o cão. */
function preparar(nome: string, comCao = false) {
  const { jogo } = chegarA(nome, { desfazer: false });
  for (const um of jogo.sala.personagens) {
    if (um.faccao === 'hostil' || (um.segueOHeroi && !comCao)) jogo.sala.retirar(um);
  }
  return jogo;
}

/** Em quantas jogadas se resolve a sala, e de quantos estados não se resolve mais. */
function explorar(jogo, resolvida, jogadas) {
  const { sala, heroi } = jogo;
  const ensaio = new Ensaio(jogo);
  const moveis = [heroi, ...sala.personagens];
  const ligados = sala.terrenos.filter((um) => um.fiosQueChegam + um.ligacoes.length > 0);
  const retratar = () =>
    [
      ...moveis.map(({ posicao }) => `${posicao.x},${posicao.y}`),
      ...ligados.map(({ pose }) => pose),
      jogo.conversa?.com.tipo === 'pedra-rolica',
    ].join(' ');

  const fila = [{ estado: retratar(), voltar: ensaio.marcar(), passos: 0 }];
  const vindas = new Map<string, string[]>([[fila[0].estado, []]]);
  const comSaida = new Set<string>();
  let minimo = Infinity;
  for (const { estado, voltar, passos } of fila) {
    for (const jogada of estado.endsWith('true') ? [ASSOBIO] : jogadas) {
      voltar();
      if (!ensaio.tentar([jogada])) continue;
      if (resolvida(jogo)) {
        comSaida.add(estado);
        minimo = Math.min(minimo, passos + 1);
      }
      if (jogo.sala !== sala) continue;
      const novo = retratar();
      if (!vindas.has(novo))
        fila.push({ estado: novo, voltar: ensaio.marcar(), passos: passos + 1 });
      vindas.set(novo, [...(vindas.get(novo) ?? []), estado]);
    }
  }
  for (const estado of comSaida) for (const antes of vindas.get(estado)!) comSaida.add(antes);
  return { minimo, becos: [...vindas.keys()].filter((estado) => !comSaida.has(estado)) };
}

const chegou = (nome: string) => (jogo) => jogo.sala.nome === nome;
const abriuOIgarape = ({ caverna }) => !caverna.sala(7).celula({ x: 2, y: 5 }).terreno.solido;
const achouOBoitata = ({ conversa }) => conversa?.com.tipo === 'boitata-friorento';

describe.each([
  ['Boca da Gruta', chegou('Curral dos Carneirinhos'), 8, false],
  ['Pedreira do Curupira', chegou('Achados e Perdidos'), 21, false],
  ['Achados e Perdidos', chegou('Igarapé da Iara'), 36, false],
  ['Igarapé da Iara', chegou('Dormitório dos Acordados'), 14, true],
  ['Toca do Boitatá', achouOBoitata, 17, true],
  ['Dormitório dos Acordados', abriuOIgarape, 8, true],
  ['Poço das Três Voltas', chegou('Venda do Saci'), 21, true],
  ['Varanda da Cuca', chegou('Cozinha da Cuca'), 20, true],
])('%s', (nome, resolvida, minimo, pedeVento) => {
  it('não tem atalho, nem estado sem solução', () => {
    const jogadas = pedeVento ? [...PASSOS, ...VENTOS] : PASSOS;
    expect(explorar(preparar(nome), resolvida, jogadas)).toEqual({ minimo, becos: [] });
  }, 120_000);

  if (!pedeVento) return;
  it('não se resolve sem o redemoinho', () => {
    expect(explorar(preparar(nome), resolvida, PASSOS).minimo).toBe(Infinity);
  });
});

it('ninguém fica trancado na Toca do Boitatá, nem com o cão segurando o portão', () => {
  const jogo = preparar('Toca do Boitatá', true);
  expect(explorar(jogo, chegou('Igarapé da Iara'), [...PASSOS, ...VENTOS]).becos).toEqual([]);
}, 120_000);

it.each([
  ['Venda do Saci', 'Varanda da Cuca'],
  ['Venda do Saci', 'Poço das Três Voltas'],
  ['Igarapé da Iara', 'Poço das Três Voltas'],
])('de %s não se chega a %s sem a alavanca de outra sala', (nome, destino) => {
  expect(explorar(preparar(nome), chegou(destino), [...PASSOS, ...VENTOS]).minimo).toBe(Infinity);
});
