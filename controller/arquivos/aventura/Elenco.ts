import type { Catalogo } from '../../../model/nucleo/Catalogo';
import type { Categoria, Peca } from '../../../model/wumboss/Peca';
import { Nomes } from './Nomes';

/** As entidades de um catálogo que servem para alguma coisa, pelo id ou pelo nome. */
export class Elenco extends Nomes<Peca> {
  /** As que servem. */
  readonly pecas: readonly Peca[];

  /**
   * @param catalogo - Todas as entidades.
   * @param serve - Diz de que categorias elas podem ser.
   */
  constructor(catalogo: Catalogo<Peca>, serve: (categoria: Categoria) => boolean) {
    const pecas = catalogo.exemplares.filter(({ categoria }) => serve(categoria));
    super([
      ...pecas.map((peca) => [peca.tipo, peca] as const),
      ...pecas.map((peca) => [peca.ficha.nome, peca] as const),
    ]);
    this.pecas = pecas;
  }

  /** O id exato ganha de tudo: `pe-de-vento` e `pe_de_vento` podem ser duas entidades. */
  override achar(nome: string): Peca | undefined {
    return this.pecas.find(({ tipo }) => tipo === nome) ?? super.achar(nome);
  }
}
