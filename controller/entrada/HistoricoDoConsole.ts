/** Os comandos já digitados, para percorrer com ↑ e ↓. */
export class HistoricoDoConsole {
  private readonly linhas: string[] = [];
  private posicao = 0;
  private rascunho = '';

  /** Anota um comando, sem repetir o anterior, e volta ao fim da lista. */
  anotar(texto: string): void {
    if (texto !== this.linhas.at(-1)) this.linhas.push(texto);
    this.posicao = this.linhas.length;
  }

  /**
   * Anda pela lista e devolve o que mostrar no campo.
   *
   * @param passo - -1 para um comando mais antigo, 1 para um mais novo.
   * @param digitado - O que está no campo agora. Se for um texto novo, reaparece no fim da lista.
   */
  andar(passo: -1 | 1, digitado: string): string {
    if (this.posicao === this.linhas.length) this.rascunho = digitado;
    this.posicao = Math.min(this.linhas.length, Math.max(0, this.posicao + passo));
    return this.linhas[this.posicao] ?? this.rascunho;
  }
}
