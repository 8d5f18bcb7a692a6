/** Uma escolha de sim ou não que o navegador lembra. Se ele não puder, ela vale até a página fechar. */
export class Preferencia {
  private valor: boolean;

  /**
   * @param chave - O nome dela no `localStorage`.
   * @param padrao - O que vale enquanto ninguém escolher.
   */
  constructor(
    private readonly chave: string,
    padrao: boolean,
  ) {
    try {
      const guardado = localStorage.getItem(chave);
      this.valor = guardado === null ? padrao : guardado === 'sim';
    } catch {
      this.valor = padrao;
    }
  }

  /** Se a resposta é sim. */
  get ligada(): boolean {
    return this.valor;
  }

  /** Troca o sim pelo não, ou o contrário. */
  inverter(): void {
    this.valor = !this.valor;
    try {
      localStorage.setItem(this.chave, this.valor ? 'sim' : 'nao');
    } catch {
      // Uma preferência esquecida não merece interromper o jogo.
    }
  }
}
