import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PartidasGuardadas } from '../../controller/wumboss/salvamento/PartidasGuardadas';
import { moduloDeSalvamento, salvarJogo } from '../../src/wumboss/jogoSalvo';
import {
  carregar,
  escolher,
  esperarIguais,
  Gaveta,
  montar,
  radiografar,
  raizCom,
  raizFixa,
} from './apoio';
import { Bruxa, Praga } from './entidadesDeAluno';
import { amostra } from '../apoio/amostra';

const semente = fc.nat().map(String);
const classico = fc.record({ semente, modo: fc.constant('classico') });
const expedicao = fc.record({
  semente,
  modo: fc.constant('expedicao'),
  heroi: fc.constantFrom('heroi', 'cacadora', 'alquimista'),
  dificuldade: fc.constantFrom('facil', 'normal', 'dificil'),
});
const dados = fc.noBias(fc.array(fc.nat(60), { minLength: 120, maxLength: 160 }));
const SORTEIO = { seed: 3, numRuns: amostra(2, 8), endOnFailure: true };
const comAluno = raizCom(Bruxa, Praga);

describe.each([
  ['caverna clássica', raizFixa, classico],
  ['expedição', raizFixa, expedicao],
  ['caverna com entidades de aluno', comAluno, classico],
])('%s', (_nome, raiz, opcoes) => {
  test('salvar e carregar em qualquer turno dá no mesmo que não parar', () => {
    const feitos = { salas: 0, lutas: 0, itens: 0 };
    const propriedade = fc.property(opcoes, dados, fc.nat(11), (opcoes, dados, fase) => {
      const gaveta = new Gaveta();
      const guardadas = new PartidasGuardadas(() => gaveta);
      const direto = montar(raiz, opcoes);
      direto.partida.observar('entrou', () => feitos.salas++);
      direto.partida.observar('golpeou', () => feitos.lutas++);
      direto.partida.observar('pegou', () => feitos.itens++);
      let comPausas = montar(raiz, opcoes, moduloDeSalvamento(guardadas));

      dados.forEach((dado, i) => {
        if (direto.jogo.situacao !== 'jogando') return;
        const comando = escolher(direto.jogo, dado);
        direto.jogar(comando);
        comPausas.jogar(comando);
        if (i % 12 !== fase) return;
        // As pausas se revezam entre o arquivo e o salvamento automático.
        const vaga = i % 24 < 12 ? undefined : guardadas.listar()[0]?.id;
        const texto = vaga ? guardadas.ler(vaga) : salvarJogo(comPausas.mesa);
        comPausas = carregar(raiz, texto, moduloDeSalvamento(guardadas, { vaga }));
        esperarIguais(radiografar(comPausas.jogo), radiografar(direto.jogo));
      });
      esperarIguais(radiografar(comPausas.jogo), radiografar(direto.jogo));
      expect(comPausas.partida.historico).toEqual(direto.partida.historico);
      expect(direto.avisos).toEqual([]);
    });
    fc.assert(propriedade, SORTEIO);
    expect(Math.min(...Object.values(feitos))).toBeGreaterThan(SORTEIO.numRuns);
  });

  test('desfazer devolve exatamente cada estado anterior, também depois de carregar', () => {
    const propriedade = fc.property(opcoes, dados, fc.boolean(), (opcoes, dados, recarrega) => {
      let mesa = montar(raiz, opcoes);
      const estados = [radiografar(mesa.jogo)];
      const desfazer = () => {
        estados.pop();
        mesa.jogar('desfazer');
        esperarIguais(radiografar(mesa.jogo), estados.at(-1)!);
        expect(mesa.partida.historico).toHaveLength(estados.length - 1);
      };
      for (const dado of dados.slice(0, 60)) {
        mesa.jogar(escolher(mesa.jogo, dado));
        if (mesa.partida.historico.length === estados.length) estados.push(radiografar(mesa.jogo));
        if (dado > 56 && estados.length > 1) desfazer();
      }
      if (recarrega) mesa = carregar(raiz, salvarJogo(mesa.mesa));
      while (estados.length > 1) desfazer();
    });
    fc.assert(propriedade, { ...SORTEIO, numRuns: amostra(1, 4) });
  });
});

test('o voo dos morcegos é salvo e desfeito', () => {
  let voos = 0;
  for (let n = 0; n < 12; n++) {
    const gaveta = new Gaveta();
    const guardadas = new PartidasGuardadas(() => gaveta);
    const opcoes = { semente: `voo ${n}`, modo: 'expedicao' };
    const preparo = montar(raizFixa, opcoes);
    const { heroi, sala, fabrica } = preparo.jogo;
    const casa = sala.celulas.em({ x: heroi.posicao.x + 1, y: heroi.posicao.y })!;
    if (!casa.livre) continue;
    casa.trocarTerreno(fabrica.criar('revoada', 'terreno'));
    for (const outra of preparo.jogo.caverna.salas) outra.visitada = true;

    const { jogo, jogar } = carregar(
      raizFixa,
      salvarJogo(preparo.mesa),
      moduloDeSalvamento(guardadas),
    );
    const antes = radiografar(jogo);
    jogar('leste');
    if (jogo.sala.numero !== 1) voos++;
    const relido = carregar(raizFixa, guardadas.ler(guardadas.listar()[0].id));
    esperarIguais(radiografar(relido.jogo), radiografar(jogo));
    jogar('desfazer');
    esperarIguais(radiografar(jogo), antes);
  }
  expect(voos).toBeGreaterThan(2);
});
