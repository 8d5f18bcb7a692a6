/** O número da parte que não é sala nenhuma: o herói e o que ele carrega. As outras são as salas. */
export const PARTE_DO_HEROI = 0;

/**
 * Anota em que parte do retrato cada objeto aparece. É assim que se descobre quem tem mais de um
 * dono, e que salas precisam sair juntas em um retrato.
 */
export class Cadastro {
  /** A parte que está sendo retratada. */
  parte = PARTE_DO_HEROI;
  /** As salas que ficam em uma das pontas de uma referência entre partes diferentes. */
  readonly amarradas = new Set<number>();
  private readonly vistos = new Set<object>();
  private readonly apelidos = new Map<number, number>();

  /**
   * @param donos - A parte em que cada objeto foi visto por último, neste retrato ou em um anterior.
   * @param repetidos - Os objetos que se sabe terem mais de um dono. Os novos são acrescentados.
   */
  constructor(
    private readonly donos: WeakMap<object, number>,
    readonly repetidos: Set<object>,
  ) {}

  /** Anota que o objeto apareceu nesta parte, e diz se foi a primeira vez no retrato. */
  ver(objeto: object): boolean {
    const dono = this.donos.get(objeto);
    if (dono !== undefined) this.amarrar(dono);
    if (this.vistos.has(objeto)) {
      this.repetidos.add(objeto);
      return false;
    }
    this.vistos.add(objeto);
    this.donos.set(objeto, this.parte);
    return true;
  }

  /** Anota que esta parte aponta para outra, e devolve o número da outra. */
  amarrar(outra: number): number {
    if (outra === this.parte) return outra;
    for (const parte of [this.parte, outra]) {
      if (parte !== PARTE_DO_HEROI) this.amarradas.add(parte);
    }
    return outra;
  }

  /** Um nome novo para algo que mora em uma parte: `3.1`. */
  apelidar(parte = this.parte): string {
    const numero = (this.apelidos.get(parte) ?? 0) + 1;
    this.apelidos.set(parte, numero);
    return `${parte}.${numero}`;
  }
}
