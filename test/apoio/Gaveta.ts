/** Um `localStorage` de mentira. Depois de `restam` escritas, ele enche. */
export class Gaveta {
  restam = Infinity;
  /** Se, ao encher, nem apagar funciona: é como a aba fechar no meio da gravação. */
  trava = false;
  escritas: string[] = [];
  constructor(readonly dados = new Map<string, string>()) {}
  get length() {
    return this.dados.size;
  }
  key(i: number) {
    return [...this.dados.keys()][i] ?? null;
  }
  getItem(chave: string) {
    return this.dados.get(chave) ?? null;
  }
  setItem(chave: string, texto: string) {
    if (this.restam-- <= 0) throw new Error('QuotaExceededError');
    this.escritas.push(texto);
    this.dados.set(chave, texto);
  }
  removeItem(chave: string) {
    if (this.trava && this.restam < 0) throw new Error('SecurityError');
    this.dados.delete(chave);
  }
}
