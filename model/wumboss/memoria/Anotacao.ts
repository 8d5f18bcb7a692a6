/** O que um objeto continha em certo instante. Os objetos que ele guarda têm as suas anotações. */
export interface Anotacao {
  /** O objeto anotado. */
  readonly objeto: object;
  /** Os objetos a que se chega por ele. */
  vizinhos(): object[];
  /** Diz se ele continua como foi anotado. */
  confere(): boolean;
  /** Põe de volta, no mesmo objeto, o que ele continha. */
  devolver(): void;
}

/** Diz se o valor é um objeto, e por isso pode mudar por dentro. */
export function ehObjeto(valor: unknown): valor is object {
  return typeof valor === 'object' && valor !== null;
}
