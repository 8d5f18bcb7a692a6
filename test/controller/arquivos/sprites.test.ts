import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { lerPaleta } from '../../../controller/arquivos/lerPaleta';
import { lerSprite, type Quadro, type Sprite } from '../../../controller/arquivos/lerSprite';
import { ErroDeArquivo } from '../../../model/nucleo/erros/ErroDeArquivo';

const PRETO = new Map([['K', '#000000']]);
const LINHA = 'K...............';
const quadro = (altura = 16): string => `${LINHA}\n`.repeat(altura);
const ler = (texto: string): Sprite => lerSprite(texto, 's.txt', PRETO);

describe('lerPaleta', () => {
  it('lê as cores, apesar de BOM, CRLF, comentários e espaços', () => {
    const paleta = lerPaleta('\uFEFF# cores\r\n\r\nK #1A1C2C azul da noite  \r\nk\t#ffffff', 'p');
    expect(Object.fromEntries(paleta)).toEqual({ K: '#1a1c2c', k: '#ffffff' });
  });

  it.each([
    ['KK #000000', 'linha 1, coluna 1: "KK" não serve para uma cor'],
    ['. #000000', 'linha 1, coluna 1: "." não serve para uma cor'],
    ['K #000000\nK #ffffff', 'linha 2, coluna 1: "K" já é a cor #000000'],
    ['K  #00 preto', 'linha 1, coluna 4: a cor "K" precisa de um código'],
    ['K', 'linha 1, coluna 2: a cor "K" precisa de um código'],
    ['# nada', 'linha 1, coluna 1: a paleta está vazia'],
  ])('explica o erro de %j', (texto, mensagem) => {
    expect(() => lerPaleta(texto, 'p.txt')).toThrow(ErroDeArquivo);
    expect(() => lerPaleta(texto, 'p.txt')).toThrow(`p.txt, ${mensagem}`);
  });
});

describe('lerSprite', () => {
  it('separa poses e quadros, e troca as letras por cores', () => {
    const sprite = ler(`# oi\n${quadro()}\n\n${quadro()}[borda-sul]\n${quadro()}`);
    expect(Object.keys(sprite)).toEqual(['normal', 'borda-sul']);
    expect(sprite['normal']).toHaveLength(2);
    expect(sprite['borda-sul']?.[0]?.[15]?.slice(0, 2)).toEqual(['#000000', undefined]);
  });

  it('tolera BOM, CRLF, espaços no fim e um [normal] explícito', () => {
    const texto = `\uFEFF[normal]\n${quadro()}\n${quadro()}`.replaceAll('\n', ' \t\r\n');
    expect(ler(texto)).toEqual(ler(`${quadro()}\n${quadro()}`));
  });

  it.each([
    [`${quadro(15)}K..`, 'linha 16, coluna 4: uma linha tem 16 caracteres, mas esta tem 3'],
    [`${quadro(15)}${LINHA}K`, 'linha 16, coluna 17: uma linha tem 16 caracteres, mas esta tem 17'],
    [`# oi\n${quadro(15)}`, 'linha 2, coluna 1: um quadro tem 16 linhas, mas este tem 15'],
    [quadro(32), 'linha 1, coluna 1: um quadro tem 16 linhas, mas este tem 32'],
    [quadro().replace('K..', 'K.z'), 'linha 1, coluna 3: a cor "z" não está na paleta'],
    ['', 'linha 1, coluna 1: a pose "normal" precisa de pelo menos um quadro'],
    [`[vazio]\n${quadro()}`, 'linha 1, coluna 1: a pose "normal" precisa'],
    [`${quadro()}[vazio]`, 'linha 17, coluna 1: a pose "vazio" precisa'],
    [`${quadro()}[normal]\n${quadro()}`, 'linha 17, coluna 1: a pose "normal" aparece duas vezes'],
    [`${quadro()}[vazio\n${quadro()}`, 'linha 17, coluna 1: escreva a pose entre colchetes'],
  ])('explica o erro do caso %#', (texto, mensagem) => {
    expect(() => ler(texto)).toThrow(ErroDeArquivo);
    expect(() => ler(texto)).toThrow(`s.txt, ${mensagem}`);
  });

  it('aponta todos os problemas de uma vez, na ordem do arquivo', () => {
    const texto = `${quadro(15)}zz..............\n[Pose]\n${quadro()}`;
    expect(() => ler(texto)).toThrow(/^s.txt, linha 16.*\ns.txt, linha 17.*$/);
  });
});

describe('os sprites do jogo', () => {
  const pasta = new URL('../../../data/sprites/', import.meta.url);
  const abrir = (arquivo: string): string => readFileSync(new URL(arquivo, pasta), 'utf8');
  const paleta = lerPaleta(abrir('paleta.txt'), 'paleta.txt');
  const quadros = (id: string, pose: string): readonly Quadro[] =>
    lerSprite(abrir(`wumboss/${id}.txt`), id, paleta)[pose] ?? [];
  const arquivos = readdirSync(new URL('wumboss/', pasta)).filter((nome) => nome.endsWith('.txt'));
  const herois = ['heroi', 'cacadora', 'alquimista'];

  it.each(arquivos)('%s é lido sem erros', (arquivo) => {
    expect(() => lerSprite(abrir(`wumboss/${arquivo}`), arquivo, paleta)).not.toThrow();
  });

  it.each([...herois, 'goblin', 'serpente', 'orc', 'gatinho', 'wumboss', 'tocha', 'veneno'])(
    '%s se mexe',
    (id) => {
      const [primeiro, segundo] = quadros(id, 'normal');
      expect(segundo).toBeDefined();
      expect(segundo).not.toEqual(primeiro);
    },
  );

  it.each(['faquinha', 'espada', 'arco', 'armadura', 'capacete', 'tocha'])(
    '%s acompanha os quadros de todos os heróis',
    (id) => {
      for (const heroi of herois) {
        expect(quadros(id, 'vestido')).toHaveLength(quadros(heroi, 'normal').length);
      }
    },
  );

  it.each([
    ['chao', 'normal'],
    ['veneno', 'normal'],
    ['parede', 'normal'],
    ['parede', 'frente'],
    ['passagem', 'normal'],
    ['passagem', 'lateral'],
    ['passagem', 'trancada'],
    ['passagem', 'trancada-lateral'],
  ])('%s, na pose %s, cobre a casa inteira', (id, pose) => {
    const pixels = quadros(id, pose).flat(2);
    expect(pixels.length).toBeGreaterThan(0);
    expect(pixels).not.toContain(undefined);
  });
});
