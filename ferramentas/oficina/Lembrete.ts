import * as v from 'valibot';

/** Um detalhe da tela que o navegador lembra. Se ele não puder, ou vier estragado, vale o padrão. */
export class Lembrete<Valor> {
  /** O valor de agora. */
  valor: Valor;

  /** @param onde - `sessionStorage` esquece ao fechar a aba; `localStorage`, não. */
  constructor(
    private readonly onde: 'localStorage' | 'sessionStorage',
    private readonly chave: string,
    formato: v.GenericSchema<Valor>,
    padrao: Valor,
  ) {
    try {
      this.valor = v.parse(formato, JSON.parse(window[onde].getItem(chave) ?? ''));
    } catch {
      this.valor = padrao;
    }
  }

  /** Muda uma parte do valor. */
  mudar(parte: Partial<Valor>): void {
    this.valor = { ...this.valor, ...parte };
    try {
      window[this.onde].setItem(this.chave, JSON.stringify(this.valor));
    } catch {
      // Quem avisa que nada está sendo guardado é o progresso.
    }
  }
}
