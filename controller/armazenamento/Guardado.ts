import type { AbrirArmazenamento } from './Armazenamento';
import type { Escrita } from './escritas';

/** Por que o que está guardado não serve. */
export type Problema = 'bloqueado' | 'estragado' | 'do-futuro';

/**
 * Um valor pequeno que o navegador lembra. Ele é relido a cada uso, porque outra aba pode tê-lo
 * mudado. Se não puder ser gravado, vale até a página fechar. Nada aqui lança erro.
 */
export class Guardado<T> {
  private naMemoria: T | undefined;

  /**
   * @param abrir - No navegador, `() => localStorage`.
   * @param chave - O nome do valor lá dentro.
   * @param escrita - Como ele vira texto, e volta.
   */
  constructor(
    private readonly abrir: AbrirArmazenamento,
    private readonly chave: string,
    private readonly escrita: Escrita<T>,
  ) {}

  /** Por que o texto guardado não pode ser lido. Não haver texto nenhum não é um problema. */
  get problema(): Problema | undefined {
    return this.buscar().problema;
  }

  /** Se o valor só existe na memória, e vai se perder quando a página fechar. */
  get provisorio(): boolean {
    return this.naMemoria !== undefined;
  }

  /** O valor, se há um que sirva. */
  ler(): T | undefined {
    return this.naMemoria ?? this.buscar().valor;
  }

  /** Troca o valor, e diz se ele vai durar mais que a página. */
  gravar(valor: T): boolean {
    this.naMemoria = valor;
    const { texto, problema } = this.buscar();
    // O que uma versão mais nova do jogo gravou fica como está, e o que estragou fica ao lado.
    if (problema === 'do-futuro') return false;
    try {
      if (problema && texto) this.abrir().setItem(`${this.chave}:estragado`, texto);
      this.abrir().setItem(this.chave, this.escrita.escrever(valor));
    } catch {
      return false;
    }
    this.naMemoria = undefined;
    return true;
  }

  private buscar(): { valor?: T; texto?: string; problema?: Problema } {
    let texto: string | null;
    try {
      texto = this.abrir().getItem(this.chave);
    } catch {
      return { problema: 'bloqueado' };
    }
    if (texto === null) return {};
    const valor = this.escrita.ler(texto);
    if (valor !== undefined) return { valor };
    return { texto, problema: this.escrita.ehDoFuturo?.(texto) ? 'do-futuro' : 'estragado' };
  }
}
