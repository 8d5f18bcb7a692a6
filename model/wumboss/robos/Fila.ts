/** Uma fila de prioridade: sai primeiro quem tem a menor nota. No empate, quem entrou antes. */
export class Fila<T> {
  /** Em ordem, com o próximo a sair no fim. */
  private readonly lugares: { readonly valor: T; readonly nota: number }[] = [];

  /** Põe um valor no seu lugar, que é achado por busca binária. */
  por(valor: T, nota: number): void {
    const { lugares } = this;
    let [inicio, fim] = [0, lugares.length];
    while (inicio < fim) {
      const meio = (inicio + fim) >> 1;
      if ((lugares[meio]?.nota ?? 0) > nota) inicio = meio + 1;
      else fim = meio;
    }
    lugares.splice(inicio, 0, { valor, nota });
  }

  /** Tira o próximo, se há algum. */
  tirar(): T | undefined {
    return this.lugares.pop()?.valor;
  }

  /** O próximo dos que servem, sem tirá-lo. */
  procurar(serve: (valor: T) => boolean): T | undefined {
    return this.lugares.findLast(({ valor }) => serve(valor))?.valor;
  }
}
