import * as v from 'valibot';

/** Como um valor vira o texto que se guarda, e volta. */
export interface Escrita<T> {
  /** O valor de um texto, ou `undefined` se ele não serve. */
  ler(texto: string): T | undefined;
  /** O texto de um valor. */
  escrever(valor: T): string;
  /** Diz se um texto que não serve foi gravado por uma versão mais nova do jogo. */
  ehDoFuturo?(texto: string): boolean;
}

/** Um texto, guardado como está: `emTexto(v.picklist(['claro', 'escuro']))`. */
export function emTexto<T extends string>(esquema: v.GenericSchema<string, T>): Escrita<T> {
  return { ler: (texto) => conferir(esquema, texto), escrever: (valor) => valor };
}

/** Qualquer valor que caiba no esquema, em JSON. */
export function emJson<T>(esquema: v.GenericSchema<unknown, T>): Escrita<T> {
  return {
    ler: (texto) => conferir(v.pipe(v.string(), v.parseJson(), esquema), texto),
    escrever: (valor) => JSON.stringify(valor),
  };
}

/** Um objeto em JSON, que leva junto o número da `versao` do seu formato. */
export function comVersao<T extends object>(
  versao: number,
  esquema: v.GenericSchema<unknown, T>,
): Escrita<T> {
  const versaoDe = (texto: string): number =>
    emJson(v.object({ versao: v.number() })).ler(texto)?.versao ?? 0;
  return {
    ler: (texto) => (versaoDe(texto) === versao ? emJson(esquema).ler(texto) : undefined),
    escrever: (valor) => JSON.stringify({ versao, ...valor }),
    ehDoFuturo: (texto) => versaoDe(texto) > versao,
  };
}

function conferir<T>(esquema: v.GenericSchema<string, T>, texto: string): T | undefined {
  const leitura = v.safeParse(esquema, texto);
  return leitura.success ? leitura.output : undefined;
}
