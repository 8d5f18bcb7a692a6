import { describe, expect, it } from 'vitest';
import { ler, RAIZ } from '../../../ferramentas/sistema/arquivos';
import { lerCores, PALETA } from '../../../ferramentas/laboratorio/desenho/cores';
import {
  EM_BRANCO,
  escreverDesenho,
  lerDesenho,
} from '../../../ferramentas/laboratorio/desenho/Desenho';
import {
  descer,
  encher,
  letraEm,
  riscar,
  virar,
} from '../../../ferramentas/laboratorio/desenho/pinceis';

const cores = lerCores(new Map([[PALETA, ler(RAIZ, PALETA)]]));
const quantos = (letras: string, letra: string) => letras.split(letra).length - 1;

describe('o editor de sprites', () => {
  it('reescreve um sprite com poses sem perder um pixel nem um comentário', () => {
    const texto = ler(RAIZ, 'data/sprites/wumboss/gatinho.txt');
    const desenho = lerDesenho(texto, '', cores);
    expect([...desenho.poses.keys()]).toEqual(['normal', 'agachado']);
    const linhas = (um: string) => um.split('\n').filter(Boolean).sort();
    expect(linhas(escreverDesenho(desenho))).toEqual(linhas(texto));
    expect(lerDesenho(escreverDesenho(desenho), '', cores)).toEqual(desenho);
  });

  it('risca sem falhas, e o balde não vaza pela diagonal nem pela borda', () => {
    const diagonal = riscar(EM_BRANCO, { x: 0, y: 0 }, { x: 15, y: 15 }, 'K');
    expect(quantos(diagonal, 'K')).toBe(16);
    expect(quantos(encher(diagonal, { x: 15, y: 0 }, 'R'), 'R')).toBe(120);
    expect(encher(diagonal, { x: 0, y: 0 }, 'K')).toBe(diagonal);
  });

  it('vira e desce um quadro', () => {
    const ponto = riscar(EM_BRANCO, { x: 2, y: 5 }, { x: 2, y: 5 }, 'R');
    expect(letraEm(descer(virar(ponto)), { x: 13, y: 6 })).toBe('R');
  });
});
