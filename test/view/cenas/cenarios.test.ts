import { describe, expect, test } from 'vitest';
import { lerCenario } from '../../../controller/arquivos/lerCenario';
import { escolherCenario } from '../../../controller/wumboss/escolherCenario';
import { CENARIOS } from '../../../src/wumboss/cenarios';
import { oQueFicou, resumirSala } from '../../../view/wumboss/paineis/salaNoMapa';
import { abrirSala } from '../../apoio/partidas';

const PALETA = new Map([['2', '#332e45']]);
const QUADRO = `${'2'.repeat(16)}\n`.repeat(16);
const ler = (texto: string) => lerCenario(texto, 'praia.txt', PALETA);

describe('o arquivo de um cenário', () => {
  test('dá as palavras, as cores e os desenhos, mesmo salvo pelo Bloco de Notas', () => {
    const texto = `\uFEFFPalavras: Dunas, maré\nluz: #FFF0C0\nCores: 2 #504434,\n\n${QUADRO}[chao]\n${QUADRO}`;
    const cenario = ler(texto.replaceAll('\n', '\r\n'));
    expect(cenario).toMatchObject({ palavras: ['duna', 'mare'], luz: '#fff0c0' });
    expect([...cenario.trocas]).toEqual([['#332e45', '#504434']]);
    expect(Object.keys(cenario.desenhos)).toEqual(['normal', 'chao']);
  });

  test.each([
    ['Luz: amarela', 'linha 2', '"amarela" não é uma cor'],
    ['Cores: z #000000', 'linha 2', 'a cor "z" não está na paleta'],
    ['Cheiro: maresia', 'linha 2', 'não tem "Cheiro"'],
    ['[teto]', 'linha 2', 'não tem [teto]'],
    [`Luz: #ffffff\n${QUADRO}\n222`, 'linha 20', 'um quadro tem 16 linhas'],
  ])('aponta o engano em %j', (trecho, linha, causa) => {
    const abrir = () => ler(`# Praia: com areia.\n${trecho}`);
    expect(abrir).toThrow(`praia.txt, ${linha}`);
    expect(abrir).toThrow(causa);
  });
});

describe('os cenários do jogo', () => {
  test('todos têm enfeites, e nenhum do chão leva o contorno dos itens', () => {
    for (const cenario of CENARIOS) {
      const { normal, mural } = cenario.desenhos;
      expect(mural.length).toBeGreaterThan(0);
      expect(normal.flat(2)).not.toContain('#15111e');
    }
  });

  test.each([
    ['A Forja Apagada', 'forja'],
    ['O Túmulo do Cavaleiro', 'cripta'],
    ['A Ponte Estreita', 'rio'],
    ['Arena Fétida do Wumboss', 'covil'],
    ['SALA DOS COGUMELOS', 'musgo'],
    ['Cripta das Goteiras', 'cripta'],
  ])('"%s" é %s, em qualquer lugar da caverna', (nome, palavra) => {
    for (const numero of [1, 7])
      expect(escolherCenario({ nome, numero }, CENARIOS).palavras).toContain(palavra);
  });

  test('sem palavra conhecida, as salas se revezam entre todos', () => {
    const escolhidos = CENARIOS.map((_, i) =>
      escolherCenario({ nome: '🙂', numero: i + 1 }, CENARIOS),
    );
    expect(escolhidos).toEqual(CENARIOS);
  });
});

describe('o mapa', () => {
  test('não muda com o que o herói ainda não viu', () => {
    const [vazia, cheia] = ['@________>', '@___VPe_g>'].map((sala) => abrirSala(sala).jogo);
    expect(resumirSala(cheia.sala, cheia)).toBe(resumirSala(vazia.sala, vazia));
  });

  test('lembra o item que ficou para trás, e o esquece quando é pego', () => {
    const { jogo, jogar } = abrirSala('e@_________>');
    const ficou = () => oQueFicou(jogo.sala, jogo).map(({ tipo }) => tipo);
    for (let i = 0; i < 4; i++) jogar('leste');
    expect([jogo.visao.itens, ficou()]).toEqual([[], ['espada']]);
    for (let i = 0; i < 5; i++) jogar('oeste');
    expect(ficou()).toEqual([]);
  });
});
