import { Criatura } from '../../../model/wumboss/Criatura';
import { FabricaDeEntidade } from '../../../model/wumboss/fabricas/FabricaDeEntidade';
import type { Categoria, Peca } from '../../../model/wumboss/Peca';

/** A fábrica de quem tem toda a sorte do mundo: de uma vaga sai sempre o inimigo mais frágil. */
export class FabricaDaSorte extends FabricaDeEntidade {
  /** Tudo o que pode sair de uma vaga, em uma sala avulsa. */
  readonly sorteaveis = this.catalogo.exemplares.filter(
    ({ ficha }) => ficha.frequencia && (ficha.modo ?? 'classico') === 'classico',
  );

  /** Em uma vaga de item, qualquer um serve para marcar o lugar: a `Vistoria` entrega todos. */
  override sortear(categoria: Categoria): Peca | undefined {
    const dureza = (peca: Peca): number =>
      this.vigia.tentar(peca, 'defesa', () => (peca instanceof Criatura ? peca.defesa : 0)) ??
      Number.MAX_VALUE;
    const [melhor] = this.sorteaveis
      .filter((peca) => peca.categoria === categoria)
      .sort((a, b) => dureza(a) - dureza(b));
    return melhor && this.criar(melhor.tipo, categoria);
  }
}
