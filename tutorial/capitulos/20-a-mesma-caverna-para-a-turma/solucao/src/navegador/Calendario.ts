/** Dá a mesma semente a todo mundo que jogar no mesmo dia. */
export class Calendario {
  /** @param relogio - Diz a data e a hora de agora. */
  constructor(private readonly relogio: () => Date) {}

  /** A semente de hoje, como `dia-9-3-2027`. */
  sementeDoDia(): string {
    const hoje = this.relogio();
    // Para o `Date`, janeiro é o mês 0.
    return `dia-${hoje.getDate()}-${hoje.getMonth() + 1}-${hoje.getFullYear()}`;
  }
}
