import { Grade } from '../grade/Grade';
import type { Catalogo } from '../nucleo/Catalogo';
import { ErroDeCatalogo } from '../nucleo/erros/ErroDeCatalogo';
import type { Posicao } from '../nucleo/Posicao';
import type { Sorteio } from '../nucleo/Sorteio';
import type { Fruta } from './Fruta';
import type { Tabuleiro } from './Tabuleiro';

/** A fábrica de frutas: decide qual nasce, e onde. */
export class Pomar {
  /**
   * @param catalogo - As frutas que existem.
   * @param sorteio - O acaso da partida.
   */
  constructor(
    private readonly catalogo: Catalogo<Fruta>,
    private readonly sorteio: Sorteio,
  ) {}

  /** Uma fruta nova, longe das pedras e da cobra. Se não sobrou lugar, nenhuma. */
  plantar(tabuleiro: Tabuleiro, cobra: readonly Posicao[]): Fruta | undefined {
    const livres = casasLivres(tabuleiro, [...tabuleiro.pedras, ...cobra]);
    if (livres.length === 0) return undefined;

    const { classes } = this.catalogo;
    const Classe = this.sorteio.escolherComPeso(classes, ({ ficha }) => ficha.frequencia ?? 0);
    if (!Classe) throw new ErroDeCatalogo('Alguma fruta precisa ter "frequencia" maior que 0.');
    const fruta = new Classe();
    fruta.posicao = this.sorteio.escolher(livres);
    return fruta;
  }
}

function casasLivres({ largura, altura }: Tabuleiro, ocupadas: readonly Posicao[]): Posicao[] {
  // Passo 4.
  return [];
}
