import type { Armario } from '../progresso/Armario';

/** Uma aba da página Criar. O `aba.ts` de cada pasta vizinha exporta uma, com o nome `aba`. */
export interface Aba {
  /** O que vai no endereço, como em `#aba=mapas`. O resto do endereço é da própria aba. */
  readonly id: string;
  /** O que se lê no botão. */
  readonly titulo: string;
  /** Chamada uma vez só, quando a aba é mostrada pela primeira vez. */
  montar(elemento: HTMLElement, armario: Armario): void | Promise<void>;
}
