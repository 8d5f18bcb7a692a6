import type { Bateria, Comeco, Copia, Placar } from './tipos';

/**
 * O que difere do início do capítulo. Cada arquivo tem o seu texto; ou `null`, se foi apagado; ou
 * `true`, se é um dos que chegam prontos com um passo.
 */
export type Diferencas = Readonly<Record<string, string | null | true>>;

/** Uma cópia, com os arquivos dela. */
export interface CopiaGuardada extends Copia {
  readonly arquivos: Diferencas;
  /** Com o que o capítulo tinha começado. */
  readonly partida: Diferencas;
  /** Quantas verificações do capítulo passavam. */
  readonly passaram: number;
}

/** O que se guarda de um capítulo. */
export interface Folha {
  /** A última mudança. */
  readonly data: string;
  readonly arquivos: Diferencas;
  /** Com o que o capítulo começou, para saber depois o que mudou no anterior. */
  readonly partida: Diferencas;
  /** Só existe se foi a pessoa que escolheu. */
  readonly comeco?: Comeco;
  readonly notas: readonly string[];
  readonly placares: Readonly<Partial<Record<Bateria, Placar>>>;
  readonly copias: readonly CopiaGuardada[];
}

/** O progresso de uma pessoa. Nunca é alterado: cada mudança cria outro. */
export interface Caderno {
  /** Sorteado, para reconhecer dois arquivos do mesmo progresso. */
  readonly id: string;
  readonly nome: string;
  /** A última mudança. */
  readonly data: string;
  /** Pelo número do capítulo. Só entram aqueles em que a pessoa mexeu. */
  readonly capitulos: Readonly<Record<number, Folha>>;
}

/** Quantas cópias cada capítulo guarda. */
export const MAXIMO_DE_COPIAS = 10;

/** O tamanho máximo do nome de uma pessoa. */
export const MAXIMO_DO_NOME = 80;

/** A data e a hora, como o caderno as guarda. */
export function agora(): string {
  return new Date().toISOString();
}

/** Um caderno em branco. */
export function novoCaderno(): Caderno {
  // O randomUUID não existe em uma página servida por http na rede da escola.
  const partes = Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36));
  return { id: partes.join(''), nome: '', data: agora(), capitulos: {} };
}

/** Os capítulos em que a pessoa mexeu, em ordem. */
export function numerosDe({ capitulos }: Caderno): number[] {
  return Object.keys(capitulos).map(Number);
}

/** Diz se não há nada a perder. */
export function estaEmBranco(caderno: Caderno): boolean {
  return caderno.nome === '' && numerosDe(caderno).length === 0;
}

/** As cópias da folha, começando por uma nova, do jeito que ela está. */
export function copiasCom(folha: Folha, motivo: string, outras = folha.copias): CopiaGuardada[] {
  const { arquivos, partida, placares } = folha;
  const passaram = placares.capitulo?.passaram ?? 0;
  const copia = { motivo, data: agora(), arquivos, partida, passaram };
  return [copia, ...outras].slice(0, MAXIMO_DE_COPIAS);
}
