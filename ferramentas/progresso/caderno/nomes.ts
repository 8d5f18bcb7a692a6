import { separarPalavras } from '../../../controller/palavras';
import { MAXIMO_DO_NOME } from './Caderno';

/** O nome de uma pessoa, sem espaços sobrando. */
export function arrumarNome(digitado: string): string {
  return digitado.replace(/\s+/g, ' ').trim().slice(0, MAXIMO_DO_NOME);
}

/** Diz se dois nomes só diferem em maiúsculas, acentos e espaços. */
export function mesmoNome(um: string, outro: string): boolean {
  return separarPalavras(um).join(' ') === separarPalavras(outro).join(' ');
}
