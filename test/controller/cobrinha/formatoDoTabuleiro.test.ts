import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatoDoTabuleiro } from '../../../controller/cobrinha/formatoDoTabuleiro';
import { ErroDeArquivo } from '../../../model/nucleo/erros/ErroDeArquivo';
import { cartucho } from '../../../src/cobrinha/cartucho';
import { lerTabuleiro } from '../../apoio/cobrinha';

const LINHAS = ['.#..', '.<..', '....'];

it.each([
  ['sem a última quebra de linha', LINHAS.join('\n')],
  ['com BOM, CRLF e espaços em volta', `\uFEFF\r\n  ${LINHAS.join(' \r\n  ')}\r\n\r\n`],
  ['em UTF-16', Buffer.from(`\uFEFF${LINHAS.join('\r\n')}`, 'utf16le')],
])('lê um tabuleiro %s', (_, conteudo) => {
  const tabuleiro = lerTabuleiro(conteudo);
  expect(tabuleiro).toEqual({
    largura: 4,
    altura: 3,
    pedras: [{ x: 1, y: 0 }],
    inicio: { x: 1, y: 1 },
    direcao: 'oeste',
  });
  expect(formatoDoTabuleiro.linhas(tabuleiro)).toEqual(LINHAS);
});

it.each([
  ['', 'linha 1, coluna 1: O arquivo está vazio'],
  ['\n  ....\n  ..>x\n  ....', 'linha 3, coluna 6: Não conheço o símbolo "x"'],
  ['....\n..>\n....', 'linha 2, coluna 4: A largura desta linha é 3'],
  ['....\n....\n....', 'linha 1, coluna 1: Falta a cobra'],
  ['..>.\n..>.\n....', 'linha 2, coluna 3: Esta cabeça sobra'],
  ['....\n.>..\n....', 'linha 2, coluna 2: O corpo não cabe'],
  ['###\n..>\n###', 'linha 2, coluna 3: Não sobra lugar'],
  ['..>.\n..##\n..#.', 'linha 3, coluna 4: A cobra não chega aqui'],
  ['..>.\n....', 'linha 1, coluna 1: O desenho mede 4 por 2'],
  ['...\n'.repeat(100), 'linha 100, coluna 1: O desenho mede 3 por 100'],
  ['.'.repeat(1_000_001), 'linha 1, coluna 1: O arquivo passa de 1 MB'],
])('aponta o lugar e a causa (%#)', (texto, erro) => {
  expect(() => lerTabuleiro(texto)).toThrow(`teste.cobra, ${erro}`);
});

it('um desenho qualquer é lido como está, ou recusado com um ErroDeArquivo', () => {
  const casa = fc.constantFrom(...'..............##>v😀 ');
  const linha = fc.array(casa, { minLength: 4, maxLength: 4 }).map((casas) => casas.join(''));
  const conferir = (linhas: string[]) => {
    let lidas: readonly string[];
    try {
      lidas = formatoDoTabuleiro.linhas(lerTabuleiro(linhas.join('\n')));
    } catch (erro) {
      expect(erro).toBeInstanceOf(ErroDeArquivo);
      return;
    }
    expect(lidas).toEqual(linhas.map((escrita) => escrita.trim()));
  };
  fc.assert(fc.property(fc.array(linha, { maxLength: 4 }), conferir), { seed: 6, numRuns: 600 });
});

it('em todo tabuleiro do jogo há tempo de reagir antes da primeira batida', () => {
  for (const { id } of cartucho.opcoes.find((opcao) => opcao.id === 'tabuleiro')!.valores) {
    const jogo = cartucho.criar({ semente: '', escolhas: { tabuleiro: id } });
    for (let i = 0; i < 5; i++) jogo.avancar();
    expect(jogo.situacao, id).toBe('jogando');
  }
});
