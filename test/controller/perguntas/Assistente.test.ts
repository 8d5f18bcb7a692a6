import { describe, expect, it } from 'vitest';
import { atalhosDoSubmundo } from '../../../controller/wumboss/entrada/atalhosDoSubmundo';
import { acoesDoMenu } from '../../../controller/wumboss/pagina/perguntas/acoesDoMenu';
import { Assistente, comAssistente } from '../../../controller/wumboss/pagina/perguntas/Assistente';
import { repartirTeclas } from '../../../controller/wumboss/pagina/repartirTeclas';
import { Acao, ALVO, CASA, criarCatalogo, criarPartida, escolha } from '../../../src/biblioteca';
import { Leque } from '../../apoio/elenco';
import { dar } from '../../apoio/partidas';

class Conjurar extends Acao {
  readonly verbo = 'Conjurá';
  readonly descricao = 'conjura';
  override readonly parametros = [escolha('fogo', 'Bola de Gelo'), CASA];
  executar() {}
}

class Xingar extends Acao {
  readonly verbo = 'xingar';
  readonly descricao = 'xinga';
  override readonly parametros = [ALVO];
  executar() {}
}

function abrir() {
  const catalogo = criarCatalogo(Conjurar, Xingar, Leque);
  const { jogo, partida, enviar } = criarPartida({ catalogo, sala: 'PPPPP\nP@_>P\nPPPPP' });
  const [enviados, recusas, telas]: string[][] = [[], [], []];
  let aberta;
  const tela = (nome: string) => (pergunta) => {
    aberta = pergunta;
    telas.push(`${nome} ${pergunta.titulo}: ${pergunta.falta}`);
  };
  partida.observar('recusou', ({ motivo }) => recusas.push(motivo));
  const assistente = new Assistente(partida, (texto) => (enviados.push(texto), enviar(texto)), {
    listar: tela('lista'),
    mirar: tela('mira'),
  });
  const escolher = (rotulo: string) =>
    aberta.escolher(aberta.opcoes.find((uma) => uma.rotulo === rotulo));
  return { jogo, partida, assistente, enviados, recusas, telas, escolher };
}

describe('o assistente', () => {
  it('pergunta um argumento de cada vez, e só no fim envia um comando', () => {
    const { assistente, escolher, telas, enviados, partida } = abrir();
    assistente.comecar('conjura');
    escolher('Bola de Gelo');
    expect([enviados, partida.jogo.turno]).toEqual([[], 0]);
    escolher('(2, 1)');
    expect(telas).toEqual(['lista Conjurá: uma opção', 'mira Conjurá Bola de Gelo: a casa']);
    expect([enviados, partida.historico.length]).toEqual([['conjura bola-de-gelo 2 1'], 1]);
  });

  it('só pede o alvo do item que tem um, e não manda mirar o que não pode ser usado', () => {
    const { assistente, escolher, telas, enviados, recusas, jogo } = abrir();
    dar(jogo, 'espada', 'teste-leque');
    assistente.comecar('usar');
    escolher('Espada');
    assistente.comecar('usar teste-leque');
    escolher('leste');
    assistente.comecar('usar teste-leque');
    expect(telas).toEqual(['lista usar: o item', 'mira usar Leque: a direção']);
    expect(enviados).toEqual(['usar espada', 'usar teste-leque leste']);
    expect(recusas).toEqual(['O Leque rasgou.']);
  });

  it('diz quando não há o que escolher, e deixa um texto errado para o interpretador', () => {
    const { assistente, recusas, telas } = abrir();
    for (const texto of ['xingar', 'largar faquinha', 'largar', 'conjura fgo']) {
      assistente.comecar(texto);
    }
    expect(telas).toEqual([]);
    expect(recusas).toEqual([
      'Agora não dá para xingar: não há nenhum alvo à vista.',
      'Agora não dá para largar: não há na mochila um item que sirva.',
      expect.stringContaining('"fgo" não é uma das opções'),
    ]);
  });

  it('só é chamado pelas teclas cujo comando sairia pela metade', () => {
    const { jogo } = abrir();
    dar(jogo, 'teste-leque');
    const atalhos = atalhosDoSubmundo(jogo.repertorio.todas).map(comAssistente);
    const textos = ['KeyX', 'Digit2', 'Digit1', 'KeyO', 'KeyI', 'ArrowUp'].map((tecla) =>
      atalhos.find(({ teclas }) => teclas.includes(tecla))?.comando(jogo),
    );
    expect(textos.join()).toBe(
      'acoes largar,acoes usar teste-leque,equipar faquinha,olhar,mochila,mover norte',
    );
  });
});

it('o cartão Ações lista as que não têm outro botão', () => {
  const { todas } = abrir().jogo.repertorio;
  const linhas = acoesDoMenu(todas, atalhosDoSubmundo(todas));
  expect(linhas.map(({ comando, tecla }) => [comando, tecla])).toEqual(
    expect.arrayContaining([
      ['acoes largar', 'KeyX'],
      ['acoes conjura', undefined],
    ]),
  );
  expect(linhas.map(({ verbo }) => verbo)).not.toContain('mover');
});

describe('a tecla de uma ação', () => {
  const pedir = (...teclas: string[]) =>
    repartirTeclas(
      teclas.map((tecla) => Object.assign(new Xingar(), { tecla })),
      [...atalhosDoSubmundo([]), { nome: 'modo texto', teclas: ['KeyL'] }],
    );

  it.each(['G', 'g', 'KeyG', 'Comma', '0'])('pode ser "%s"', (tecla) => {
    expect(pedir(tecla)).toMatchObject({ atendidas: [{ tecla }], queixas: [] });
  });

  it.each([
    ['L', 'já é a de "modo texto"'],
    ['w', 'já é a de "mover norte"'],
    ['3', 'já é a de "usar o item 3"'],
    ['KeyG', 'já é a de "xingar"'],
    ...['Ç', 'F5', 'Keyg', 'espaço'].map((tecla) => [tecla, 'não é uma letra nem o código']),
  ])('não pode ser "%s", e a queixa diz a classe e as letras livres', (tecla, causa) => {
    const { atendidas, queixas } = pedir('G', tecla);
    expect(atendidas).toHaveLength(1);
    expect(queixas[0]).toContain(`A classe Xingar pede a tecla "${tecla}", que ${causa}`);
    expect(queixas[0]).toContain('uma das livres: B, C, E, H, I, J, K, M,');
  });
});
