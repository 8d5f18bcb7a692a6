import { CHAO, PAREDE } from '../../model/ervas/Mapa';
import type { Papel, Peca } from '../../model/ervas/Peca';
import type { Catalogo } from '../../model/nucleo/Catalogo';

/** O que um símbolo do mapa quer dizer. */
export interface ItemDaLegenda {
  /** O id da ficha, que é também o nome do sprite. */
  readonly id: string;
  /** O nome que aparece na tela. */
  readonly nome: string;
  /** O papel da peça. O chão e a parede não têm. */
  readonly papel?: Papel;
}

/** De cada símbolo ao que ele quer dizer. */
export type LegendaDasErvas = ReadonlyMap<string, ItemDaLegenda>;

/** Tudo o que pode ser escrito em um mapa. Vem do catálogo: uma peça nova já entra aqui. */
export function legendaDasErvas(catalogo: Catalogo<Peca>): LegendaDasErvas {
  const legenda = new Map<string, ItemDaLegenda>([
    [CHAO, { id: 'chao', nome: 'Chão' }],
    [PAREDE, { id: 'parede', nome: 'Parede' }],
  ]);
  for (const { ficha, papel } of catalogo.exemplares) {
    if (ficha.simbolo) legenda.set(ficha.simbolo, { id: ficha.id, nome: ficha.nome, papel });
  }
  return legenda;
}
