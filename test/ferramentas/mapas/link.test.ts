import { deflateRawSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { MAIOR_TEXTO } from '../../../controller/arquivos/limites';
import { selar } from '../../../controller/wumboss/salvamento/selo';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import { Sorteio } from '../../../model/nucleo/Sorteio';
import { escreverLink, lerLink } from '../../../ferramentas/mapas/link';
import { emBranco, redimensionar } from '../../../ferramentas/mapas/Mapa';
import { DE_UMA_SALA, jogoDe, JOGOS, mapaDe } from './apoio';

// Links como este já estão em conversas por aí: ele tem de abrir para sempre.
const DA_VERSAO_1 =
  '#aba=mapas&jogo=pacgo&nome=Beco+sem+sa%C3%ADda&mapa=1.U1YGAy5ld70APTcgDQEA.20828444';
const BECO = mapaDe('pacgo', '#######/#G.P.F#/#######', 'Beco sem saída');

/** Um link bem formado e bem selado, com qualquer conteúdo. */
function linkCom(linhas: string[]) {
  const dados = deflateRawSync(linhas.join('\n')).toString('base64url');
  return `#jogo=pacgo&mapa=1.${dados}.${selar({ jogo: 'pacgo', linhas }).selo}`;
}

describe('o link de um mapa', () => {
  it('abre na versão 1, mesmo quebrado em linhas, no fim de uma frase ou com campos a mais', () => {
    const quebrado = `file:///D:/criar/index.html${DA_VERSAO_1}`.replace(/.{30}/g, '$&\r\n');
    for (const link of [DA_VERSAO_1, quebrado, `${DA_VERSAO_1}).`, `${DA_VERSAO_1}&de=ana`]) {
      expect(lerLink(link, JOGOS).mapa).toEqual(BECO);
    }
  });

  it.each(DE_UMA_SALA)('leva e traz o maior mapa de $nome, com qualquer nome', (jogo) => {
    const tamanho = { largura: jogo.maiorLado, altura: jogo.maiorLado };
    const mapa = { ...redimensionar(emBranco(jogo), tamanho), nome: '<b>&mapa=# é 100% 🐍' };
    expect(lerLink(escreverLink(mapa), JOGOS).mapa).toEqual(mapa);
  });

  it('pode pedir só a aba, ou só um jogo', () => {
    expect(lerLink('#aba=mapas', JOGOS)).toEqual({});
    expect(lerLink('#aba=mapas&jogo=Ervas', JOGOS)).toEqual({ jogo: jogoDe('ervas') });
  });

  it('cortado, ou com uma letra trocada, nunca abre outro mapa', () => {
    const comeco = DA_VERSAO_1.indexOf('&mapa=');
    for (let i = comeco; i < DA_VERSAO_1.length; i++) {
      const [antes, depois] = [DA_VERSAO_1.slice(0, i), DA_VERSAO_1.slice(i + 1)];
      expect(() => lerLink(antes, JOGOS)).toThrow('cortado');
      expect(() =>
        lerLink(`${antes}${DA_VERSAO_1[i] === 'z' ? 'A' : 'z'}${depois}`, JOGOS),
      ).toThrow(ErroDeOpcao);
    }
  });

  it.each([
    ['de outra versão', DA_VERSAO_1.replace('mapa=1', 'mapa=2'), 'versão mais nova'],
    ['de outro jogo', DA_VERSAO_1.replace('pacgo', 'xadrez'), 'não tem o jogo "xadrez"'],
    [
      'comprido demais',
      `#jogo=pacgo&mapa=1.${'A'.repeat(MAIOR_TEXTO.mapaNoLink)}`,
      'comprido demais',
    ],
    ['que incha ao abrir', linkCom(['#'.repeat(2_000_000)]), 'alterado'],
    ['largo demais', linkCom(['#'.repeat(201)]), 'alterado'],
    ['torto', linkCom(['###', '#']), 'alterado'],
    ['vazio', linkCom(['']), 'alterado'],
    ['com o que não cabe em uma casa', linkCom(['#"\t']), 'alterado'],
  ])('é recusado se é %s', (_, link, causa) => {
    expect(() => lerLink(link, JOGOS)).toThrow(causa);
  });

  it('abre um símbolo que só a cópia de quem enviou conhece, para ser consertado', () => {
    expect(lerLink(linkCom(['#G§#']), JOGOS).mapa?.linhas).toEqual(['#G§#']);
  });

  it('não é escrito se não daria para abri-lo', () => {
    const sorteio = new Sorteio('ruído');
    const fileira = () => Array.from({ length: 250 }, () => sorteio.escolher([...'01CF'])).join('');
    const mapa = { ...mapaDe('ervas', ''), linhas: Array.from({ length: 250 }, fileira) };
    expect(() => escreverLink(mapa)).toThrow('grande demais para um link');
  });
});
