import { expect, it } from 'vitest';
import { Caverna } from '../../../model/wumboss/Caverna';
import { criarPartida, ErroDoJogo, type PedidoDePartida } from '../../../src/biblioteca';
import { criarRaiz } from '../../../src/raiz';
import { AVENTURAS } from '../../../src/wumboss/aventuras';
import { prepararReprise } from '../../../src/wumboss/jogoSalvo';
import { arquivo, BOLO, catalogo, corredor } from './apoio';

function jogar(pedido: PedidoDePartida, comandos = '') {
  const aberta = criarPartida({ catalogo, ...pedido });
  for (const comando of comandos.split(',').filter(Boolean)) aberta.enviar(comando);
  return aberta;
}

const LIGADA =
  corredor('A', 'P>3@1', '3: cancela', '1: porta para B') +
  corredor('B', '1_2P', '1: porta para A', '2: manivela-de-teste liga 3 em A');

it('põe as salas no mapa pelo lado das portas, e o herói diante da porta de volta', () => {
  const { jogo } = jogar({ aventura: BOLO }, 'norte,leste,leste,norte');
  expect(jogo.caverna.salas.map(({ lugar }) => lugar)).toEqual([
    { x: 0, y: 0 },
    { x: 0, y: -1 },
    { x: 1, y: 0 },
  ]);
  expect([jogo.sala.nome, jogo.heroi.posicao]).toEqual(['Despensa', { x: 3, y: 2 }]);
  expect(jogo.caverna.sala(1).passagens.map(({ trancada }) => trancada)).toEqual([false, true]);
  expect(jogo.sala.inimigos.map(({ tipo }) => tipo)).toEqual(['ratazana']);
});

it('com várias portas, a primeira faz par com a primeira, e duas salas nunca dividem o lugar', () => {
  const aventura = arquivo(
    'Meta: livre / Sala: A / PPP / P@1 / P_1 / P_2 / PPP / 1: porta para B / 2: porta para C / ' +
      'Sala: B / PPP / 1_P / P_P / 1_P / PPP / 1: porta para A / Sala: C / PPP / 1_P / PPP / 1: porta para A',
  );
  const { salas } = jogar({ aventura }).jogo.caverna;
  expect(salas[0]?.passagens.map(({ destino, chegada }) => [destino, chegada.y])).toEqual([
    [2, 1],
    [2, 3],
    [3, 1],
  ]);
  expect(new Set(salas.map(({ lugar }) => `${lugar.x} ${lugar.y}`)).size).toBe(3);
});

it('uma alavanca abre o portão de outra sala, também depois de salvar e de desfazer', () => {
  expect(jogar({ aventura: LIGADA }, 'oeste,oeste').jogo.situacao).toBe('jogando');
  const salvo = jogar({ aventura: LIGADA }, 'leste').salvar();
  const vencida = jogar({ salvo }, 'leste,oeste,oeste,oeste');
  expect(vencida.jogo.situacao).toBe('vitoria');
  expect(jogar({ salvo }, 'leste,desfazer,oeste,oeste,oeste').jogo.situacao).toBe('jogando');
  expect(prepararReprise(criarRaiz(catalogo), vencida.salvar()).comandos).toHaveLength(5);
});

it('uma criatura também liga', () => {
  const aventura = corredor('A', 'P>3@7P', '3: cancela', '7: porteiro liga 3');
  expect(jogar({ aventura }, 'leste,oeste,oeste').jogo.situacao).toBe('vitoria');
});

it.each([
  ['', 'P@_>P', 'Encontre a Saída.', 'leste,leste'],
  ['', 'P@7P', 'Derrote todos os inimigos.', 'leste'],
  ['Meta: derrotar porteiro', 'P7@PgP', 'Derrote o Porteiro.', 'oeste'],
  ['Meta: pegar tocha', 'P@_tP', 'Encontre a Tocha.', 'leste,leste'],
  ['Objetivo: Fuja!', 'P@>P', 'Fuja!', 'leste'],
])('com "%s" e a sala %s, o objetivo é "%s"', (linha, fileira, objetivo, comandos) => {
  const aventura = `${linha}\n${corredor('A', fileira, '7: porteiro')}`;
  const { jogo } = jogar({ aventura }, 'olhar');
  expect([jogo.bussola.objetivo, jogo.situacao]).toEqual([objetivo, 'jogando']);
  expect(jogar({ aventura }, comandos).jogo.situacao).toBe('vitoria');
});

it('qualquer herói joga uma sala ou uma aventura, mas não a caverna clássica', () => {
  const aventura = `Herói: Caçadora\n${LIGADA}`;
  const quem = (pedido: PedidoDePartida) =>
    jogar({ salvo: jogar(pedido).salvar() }).jogo.heroi.tipo;
  expect(quem({ aventura })).toBe('cacadora');
  expect(quem({ aventura, heroi: 'heroi' })).toBe('heroi');
  expect(quem({ sala: 'PPPP\nP@>P\nPPPP', heroi: 'alquimista' })).toBe('alquimista');
  expect(() => quem({ heroi: 'alquimista' })).toThrow('no modo classico');
});

it.each([
  [{ modo: 'aventura' }, 'Falta dizer qual'],
  [{ aventura: LIGADA, modo: 'expedicao' }, 'não se joga no modo expedicao'],
  [{ aventura: LIGADA, sala: 'PPP\nP@P\nPPP' }, 'e não as duas'],
  [{ aventura: 'Sala: A' }, 'aventura, linha 1, coluna 7'],
])('recusa um pedido sem sentido %#', (pedido, causa) => {
  expect(() => jogar(pedido)).toThrow(ErroDoJogo);
  expect(() => jogar(pedido)).toThrow(causa);
});

it('toda aventura que vem com o jogo abre, com o título que o botão dela mostra', () => {
  expect(AVENTURAS.map((pronta) => pronta.abrir(catalogo).titulo)).toEqual(
    AVENTURAS.map(({ nome }) => nome),
  );
});

it('uma caverna sem enredo só pede a Chave, ou fala do chefe, se os tem', () => {
  const objetivo = (aqui: string, porta: string, la: string) => {
    const aventura =
      corredor('A', aqui, `1: ${porta} para B`) + corredor('B', la, '1: porta para A');
    const { jogo } = jogar({ aventura });
    jogo.caverna = new Caverna(jogo.caverna.salas, jogo.caverna.inicio);
    return jogo.bussola.objetivo;
  };
  expect(objetivo('P@1', 'porta', '1_>P')).toBe('Encontre a Saída.');
  expect(objetivo('P@1', 'porta', '1_gP')).toBe('Derrote todos os inimigos.');
  expect(objetivo('P@1', 'porta', '1_w>P')).toBe('Encontre a porta do Wumboss.');
  expect(objetivo('P@1', 'porta trancada', '1_>P')).toBe('Junte equipamento e encontre a Chave.');
});

it('a saída não dá a vitória a quem tem outra meta', () => {
  const aventura = `Meta: pegar mapa\n${corredor('A', 'P>@mP')}`;
  expect(jogar({ aventura }, 'oeste').jogo.situacao).toBe('jogando');
  expect(jogar({ aventura }, 'oeste,leste,leste').jogo.situacao).toBe('vitoria');
});
