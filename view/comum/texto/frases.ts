import type { Posicao } from '../../../model/nucleo/Posicao';

/** Põe a primeira letra em maiúscula, para começar uma frase. */
export function maiuscula(texto: string): string {
  return texto.charAt(0).toUpperCase() + texto.slice(1);
}

/** "1 turno", "2 turnos". */
export function contar(quantos: number, singular: string, plural = `${singular}s`): string {
  return `${quantos} ${quantos === 1 ? singular : plural}`;
}

/** "a, b e c". */
export function listar(partes: readonly string[], conjuncao = 'e'): string {
  if (partes.length < 2) return partes.join('');
  return `${partes.slice(0, -1).join(', ')} ${conjuncao} ${partes.at(-1)}`;
}

/** Onde fica uma casa para quem está em outra: "2 ao norte e 1 a leste, em (4, 3)". */
export function ondeFica(casa: Posicao, de: Posicao): string {
  const dx = casa.x - de.x;
  const dy = casa.y - de.y;
  const partes = [
    ...(dy ? [`${Math.abs(dy)} ${dy < 0 ? 'ao norte' : 'ao sul'}`] : []),
    ...(dx ? [`${Math.abs(dx)} ${dx < 0 ? 'a oeste' : 'a leste'}`] : []),
  ];
  return `${listar(partes) || 'aqui'}, em (${casa.x}, ${casa.y})`;
}
