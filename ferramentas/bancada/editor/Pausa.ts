/** Faz algo quando a pessoa para um pouco: cada novo pedido recomeça a espera. */
export class Pausa {
  private relogio: ReturnType<typeof setTimeout> | undefined;

  /** @param ocupado - Enquanto for verdade, como no meio de uma letra acentuada, a espera continua. */
  constructor(
    private readonly fazer: () => void,
    private readonly ocupado: () => boolean = () => false,
  ) {}

  /** Recomeça a espera. */
  esperar(milissegundos: number): void {
    this.cancelar();
    this.relogio = setTimeout(
      () => (this.ocupado() ? this.esperar(Math.max(milissegundos, 100)) : this.fazer()),
      milissegundos,
    );
  }

  /** Desiste. */
  cancelar(): void {
    clearTimeout(this.relogio);
  }
}
