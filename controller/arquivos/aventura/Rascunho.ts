import type { Campo, Fileira } from '../lerPlanilha';
import type { Lugar } from '../Revisao';

/** Uma linha da legenda, ainda como foi escrita: `2: alavanca liga 3`. */
export interface LinhaDaLegenda {
  /** O que vem antes dos dois-pontos. */
  readonly simbolo: Campo;
  /** O que vem depois. */
  readonly sentido: Campo;
}

/** As linhas de uma sala. */
export interface RascunhoDeSala {
  /** O que vem depois de `Sala:`. */
  readonly nome: Campo;
  /** Os parágrafos de `Texto:`. */
  readonly texto: string[];
  /** As casas. */
  readonly desenho: Fileira[];
  /** A legenda que é só dela. */
  readonly legenda: LinhaDaLegenda[];
}

/** Um arquivo de aventura já separado em partes, cada uma com o seu lugar, mas ainda não conferido. */
export interface Rascunho {
  /** O que vem depois de `Aventura:`. */
  titulo?: Campo;
  /** O que vem depois de `Herói:`. */
  heroi?: Campo;
  /** O que vem depois de `Meta:`. */
  meta?: Campo;
  /** Os parágrafos de `História:`. */
  readonly historia: string[];
  /** Os parágrafos de `Objetivo:`. */
  readonly objetivo: string[];
  /** Os parágrafos de `Final:`. */
  readonly final: string[];
  /** A legenda que vem antes da primeira sala, e vale em todas. */
  readonly legenda: LinhaDaLegenda[];
  /** As salas, na ordem do arquivo. */
  readonly salas: RascunhoDeSala[];
}

/** Para o que é do arquivo todo, e não de uma linha. */
export const COMECO: Lugar = { linha: 1, coluna: 1 };

/** Um pedaço de um campo, sem espaços em volta, que continua sabendo a sua coluna. */
export function trecho(campo: Campo, inicio: number, fim?: number): Campo {
  const texto = campo.texto.slice(inicio, fim);
  const recuo = texto.length - texto.trimStart().length;
  return { texto: texto.trim(), linha: campo.linha, coluna: campo.coluna + inicio + recuo };
}
