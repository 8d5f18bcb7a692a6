import { distancia } from '../../grade/posicoes';
import type { Posicao } from '../../nucleo/Posicao';

/** Uma sala que ainda é só um ponto na planta da caverna. */
export interface Ponto {
  /** Onde ela fica, contando em salas. */
  readonly lugar: Posicao;
  /** As salas para as quais tem porta. */
  readonly ligados: Ponto[];
  /** Por quantas portas se passa, no mínimo, da sala inicial até ela. */
  portas: number;
}

/** Diz se a sala só tem uma porta. */
export function ehBeco({ ligados }: Ponto): boolean {
  return ligados.length === 1;
}

/** Diz se duas salas são vizinhas e ainda não têm porta entre si. */
export function podeLigar(a: Ponto, b: Ponto): boolean {
  return distancia(a.lugar, b.lugar) === 1 && !a.ligados.includes(b);
}

/** Põe uma porta entre duas salas. */
export function ligar(a: Ponto, b: Ponto): void {
  a.ligados.push(b);
  b.ligados.push(a);
}

/** Uma busca em largura: anota as `portas` de cada sala e devolve todas, das mais rasas às mais fundas. */
export function medirPortas(inicio: Ponto): Ponto[] {
  const fila = [inicio];
  for (const ponto of fila) {
    for (const ligado of ponto.ligados.filter((outro) => !fila.includes(outro))) {
      ligado.portas = ponto.portas + 1;
      fila.push(ligado);
    }
  }
  return fila;
}
