import { Vetor } from './Vetor';

/** Um retângulo com o centro em (0, 0) e as bordas emendadas: quem sai por uma entra pela outra. */
export class Mundo {
  /**
   * @param largura - A medida de leste a oeste.
   * @param altura - A medida de norte a sul.
   */
  constructor(
    readonly largura: number,
    readonly altura: number,
  ) {}

  /** Traz de volta, pelo lado oposto, um ponto que passou da borda. */
  emendar(ponto: Vetor): Vetor {
    return ponto; // Passo 2.
  }

  /** A seta mais curta de um ponto a outro. Ela só cruza a borda se assim ficar menor. */
  caminho(de: Vetor, para: Vetor): Vetor {
    return Vetor.ZERO; // Passo 7.
  }
}
