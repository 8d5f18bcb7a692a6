import Papa from 'papaparse';
import { nomeDoArquivo } from '../../controller/arquivos/nomeDoMapa';
import { separarPalavras } from '../../controller/palavras';
import type { Linhas } from './Mapa';

/** O nome de um mapa, do jeito que serve a um arquivo em qualquer sistema: `horta-da-vo`. */
export function baseDoArquivo(nome: string): string {
  return separarPalavras(nome.replace(/[^\p{L}\p{N}]/gu, ' ')).join('-') || 'mapa';
}

/** Uma primeira linha que todos os leitores tomam por título, seja qual for o nome. */
export function linhaDeTitulo(nome: string): string {
  return `${Papa.unparse([[`// ${nome}`]], { quotes: /[",;]/.test(nome) })}\n`;
}

/**
 * Faz um gravador guardar também o nome. Se o nome do arquivo já o diz, sai só o desenho, que é
 * o que outros programas esperam desses formatos.
 */
export function comTitulo(escrever: (linhas: Linhas) => string) {
  return (linhas: Linhas, nome?: string): string => {
    const dispensa = nome === undefined || nomeDoArquivo(baseDoArquivo(nome)) === nome;
    return (dispensa ? '' : linhaDeTitulo(nome)) + escrever(linhas);
  };
}
