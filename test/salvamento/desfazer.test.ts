import { expect, test } from 'vitest';
import { selar } from '../../controller/wumboss/salvamento/selo';
import { Goblin } from '../../model/wumboss/entidades/inimigos/Goblin';
import { LinhaDoTempo } from '../../model/wumboss/retratos/LinhaDoTempo';
import { salvarJogo, prepararReprise } from '../../src/wumboss/jogoSalvo';
import {
  avancar,
  carregar,
  CLASSICO,
  erroDe,
  esperarIguais,
  montar,
  radiografar,
  raizCom,
  raizFixa,
  sala,
} from './apoio';

class GoblinForte extends Goblin {
  ataque = 5;
}

test('desfazer avisa, marca a partida e corta o histórico', () => {
  const { partida, jogar, eventos, avisos, recusas } = montar(raizFixa, sala('@__'));
  jogar('desfazer');
  expect(recusas).toEqual(['Não há jogada para desfazer.']);
  expect(partida.ajudas.size).toBe(0);
  jogar('leste,esperar');
  eventos.length = 0;
  jogar('desfazer');
  expect(eventos).toEqual(['restaurou', 'mudou']);
  expect(avisos).toEqual([expect.stringMatching(/"esperar".*turno 1.*recorde/)]);
  expect([...partida.ajudas]).toEqual(['desfazer']);
  expect(partida.historico).toHaveLength(1);
});

test('volta até o começo, mesmo de onde já não há marcas', () => {
  const { jogo, jogar, recusas } = montar(raizFixa, sala('@_'));
  for (let i = 0; i < 30; i++) jogar('equipar faquinha,esperar,esperar,desfazer');
  for (let turno = 29; turno >= 0; turno--) {
    jogar('desfazer,desfazer');
    expect(jogo.turno).toBe(turno);
  }
  expect(recusas).toEqual([]);
});

test('sai de uma derrota, mesmo carregada, mas não de uma vitória', () => {
  const perdida = montar(raizFixa, sala('@c'));
  perdida.jogar('esperar,esperar');
  expect(perdida.jogo.situacao).toBe('derrota');
  for (const { jogo, jogar } of [carregar(raizFixa, salvarJogo(perdida.mesa)), perdida]) {
    jogar('desfazer');
    expect([jogo.situacao, jogo.heroi.vida, jogo.heroi.algoz]).toEqual(['jogando', 10, '']);
    jogar('leste,desfazer');
    expect(jogo.situacao).toBe('vitoria');
  }
  expect(perdida.recusas).toEqual([expect.stringMatching(/vitória não se desfaz/)]);
});

test('com outras entidades, só volta até o ponto carregado, e a reprise é recusada', () => {
  const antes = montar(raizFixa, sala('@g'));
  antes.jogar('esperar');
  const [raiz, texto] = [raizCom(GoblinForte), salvarJogo(antes.mesa)];
  const { jogo, jogar, recusas } = carregar(raiz, texto);
  jogar('esperar,desfazer,desfazer');
  expect([jogo.turno, jogo.heroi.vida]).toEqual([1, 9]);
  expect(recusas).toEqual([expect.stringMatching(/mudaram/)]);
  expect(erroDe(() => prepararReprise(raiz, texto)).message).toMatch(/dariam outro jogo/);
});

test('a reprise de uma mesa ou de um arquivo chega ao mesmo estado', () => {
  const partida = montar(raizFixa, CLASSICO);
  avancar(partida, 30);
  partida.jogar('desfazer,olhar,xyz');
  avancar(partida, 10);
  for (const fonte of [partida.mesa, salvarJogo(partida.mesa)]) {
    const { opcoes, modulo, comandos } = prepararReprise(raizFixa, fonte);
    const plateia = montar(raizFixa, opcoes, modulo);
    comandos.forEach(plateia.jogar);
    esperarIguais(radiografar(plateia.jogo), radiografar(partida.jogo));
    expect([...plateia.partida.ajudas]).toEqual(['reprise']);
  }
});

test('a versão das regras acompanha a partida, e a reprise não finge', () => {
  const dados = JSON.parse(salvarJogo(montar(raizFixa, CLASSICO).mesa));
  const { mesa, jogar } = carregar(raizFixa, JSON.stringify(selar({ ...dados, regras: 0 })));
  jogar('esperar');
  expect(erroDe(() => prepararReprise(raizFixa, salvarJogo(mesa))).message).toMatch(/versão 0/);
});

test('um turno só retrata a sala que mudou', () => {
  const { mesa, jogo, jogar } = montar(raizFixa, CLASSICO);
  const linha = mesa.obter(LinhaDoTempo);
  const antes = [...linha.agora.salas];
  jogar('esperar');
  avancar({ jogo, jogar }, 2);
  const novas = linha.agora.salas.filter((retrato) => !antes.includes(retrato));
  expect(novas.map(({ numero }) => numero)).toEqual([1]);
});
