import { ErroDeArquivo, type Problema } from '../../model/nucleo/erros/ErroDeArquivo';
import type { Paleta } from './lerPaleta';

/** Um desenho: linhas de cores, com `undefined` onde ele é transparente. */
export type Quadro = readonly (readonly (string | undefined)[])[];

/** Os quadros de cada pose. A pose `normal` sempre existe. */
export type Sprite = Readonly<Record<string, readonly Quadro[]>>;

/** A largura e a altura de todo quadro, em pixels. */
export const LADO_DO_SPRITE = 16;

const TRANSPARENTE = '.';
const PONTUACAO = /[\s",;]/g;

/** Uma linha do arquivo, com o número que as mensagens de erro mostram. */
interface Linha {
  readonly numero: number;
  /** Como foi digitada. */
  readonly digitada: string;
  /** Sem os espaços, e sem as aspas e os separadores de uma planilha. */
  readonly texto: string;
}

/** Uma pose ainda em texto: a linha em que começa e as linhas de cada quadro. */
interface Pose {
  readonly inicio: number;
  readonly quadros: Linha[][];
}

/**
 * Lê um sprite: quadros de 16×16 letras, separados por uma linha em branco.
 * Uma linha `[nome]` começa outra pose; os quadros antes dela são a pose `normal`.
 *
 * @param texto - O conteúdo do arquivo.
 * @param arquivo - O nome do arquivo, para as mensagens de erro.
 * @param paleta - A cor de cada letra.
 * @throws ErroDeArquivo com todos os problemas encontrados.
 */
export function lerSprite(texto: string, arquivo: string, paleta: Paleta): Sprite {
  const problemas: Problema[] = [];
  const sprite: Record<string, Quadro[]> = {};

  for (const [nome, { inicio, quadros }] of separarPoses(texto, problemas)) {
    if (quadros.length === 0) {
      const mensagem = `a pose "${nome}" precisa de pelo menos um quadro.`;
      problemas.push({ linha: inicio, coluna: 1, mensagem });
    }
    sprite[nome] = quadros.map((linhas) => lerQuadro(linhas, paleta, problemas));
  }

  problemas.sort((a, b) => a.linha - b.linha);
  if (problemas.length > 0) throw new ErroDeArquivo(arquivo, problemas.slice(0, 20));
  return sprite;
}

function separarPoses(texto: string, problemas: Problema[]): Map<string, Pose> {
  let pose: Pose = { inicio: 1, quadros: [] };
  let quadro: Linha[] = [];
  const poses = new Map([['normal', pose]]);

  for (const linha of linhasDoDesenho(texto)) {
    if (linha.texto === '') {
      quadro = [];
    } else if (linha.texto.startsWith('[')) {
      const nome = linha.texto.replace(/^\[|\]$/g, '');
      const lugar = { linha: linha.numero, coluna: 1 };
      if (!/^\[[a-z][a-z0-9-]*\]$/.test(linha.texto)) {
        const mensagem = 'escreva a pose entre colchetes, em minúsculas e sem acentos: [agachado].';
        problemas.push({ ...lugar, mensagem });
      } else if (poses.get(nome)?.quadros.length) {
        problemas.push({ ...lugar, mensagem: `a pose "${nome}" aparece duas vezes.` });
      }
      pose = { inicio: linha.numero, quadros: [] };
      quadro = [];
      poses.set(nome, pose);
    } else {
      if (quadro.length === 0) pose.quadros.push(quadro);
      quadro.push(linha);
    }
  }
  return poses;
}

function linhasDoDesenho(texto: string): Linha[] {
  // O Bloco de Notas pode gravar uma marca invisível (BOM) no começo do arquivo.
  const linhas = texto
    .replace(/^\uFEFF/, '')
    .split(/\r\n|\r|\n/)
    .map((digitada, i) => ({ numero: i + 1, digitada, texto: digitada.replace(PONTUACAO, '') }))
    .filter((linha) => !linha.texto.startsWith('#'));
  // O que vem antes da primeira linha de pixels, ou da primeira pose, é o título.
  const inicio = linhas.findIndex(
    ({ texto }) => texto.length === LADO_DO_SPRITE || /^\[|\.\./.test(texto),
  );
  return linhas.slice(Math.max(inicio, 0));
}

function lerQuadro(linhas: readonly Linha[], paleta: Paleta, problemas: Problema[]): Quadro {
  if (linhas.length !== LADO_DO_SPRITE) {
    const mensagem = `um quadro tem ${LADO_DO_SPRITE} linhas, mas este tem ${linhas.length}; uma linha em branco separa os quadros.`;
    problemas.push({ linha: linhas[0]?.numero ?? 1, coluna: 1, mensagem });
  }
  return linhas.map((linha) => lerCores(linha, paleta, problemas));
}

function lerCores(linha: Linha, paleta: Paleta, problemas: Problema[]): (string | undefined)[] {
  const letras = Array.from(linha.texto);
  if (letras.length !== LADO_DO_SPRITE) {
    const mensagem = `uma linha tem ${LADO_DO_SPRITE} caracteres, mas esta tem ${letras.length}.`;
    const colunas = Array.from(linha.digitada.matchAll(/[^\s",;]/gu), ({ index }) => index + 1);
    const coluna = colunas[LADO_DO_SPRITE] ?? (colunas.at(-1) ?? 0) + 1;
    problemas.push({ linha: linha.numero, coluna, mensagem });
    return [];
  }
  // Um aviso por letra basta: quem erra uma cor costuma repeti-la na linha toda.
  for (const letra of new Set(letras)) {
    if (letra === TRANSPARENTE || paleta.has(letra)) continue;
    const mensagem = `a cor "${letra}" não está na paleta; use uma letra dela, ou "." para transparente.`;
    problemas.push({ linha: linha.numero, coluna: linha.digitada.indexOf(letra) + 1, mensagem });
  }
  return letras.map((letra) => paleta.get(letra));
}
