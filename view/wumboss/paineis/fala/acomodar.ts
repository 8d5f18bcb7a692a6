/** Um trecho da altura da janela, em pixels. */
export interface Trecho {
  /** Onde começa. */
  readonly top: number;
  /** Onde acaba. */
  readonly bottom: number;
}

/** Onde uma caixa fica. */
export interface Lugar {
  /** De que lado do herói. */
  readonly lado: 'acima' | 'abaixo';
  /** O alto dela. */
  readonly top: number;
  /** Até quanto ela pode medir. O que passar disso rola. */
  readonly alturaMaxima: number;
}

/**
 * Acha lugar para uma caixa, sem tapar o herói. Ela desce até o limite ou, se embaixo não cabe,
 * encosta no alto do palco, e só passa dele se for preciso.
 *
 * @param altura - Quanto ela mede, inteira.
 * @param onde - O `heroi`, que deve continuar à vista; o `palco`; e o `limite` até onde ela pode ir.
 * @param preferido - O lado em que ela fica, se couber nos dois.
 */
export function acomodar(
  altura: number,
  { heroi, palco, limite }: Record<'heroi' | 'palco' | 'limite', Trecho>,
  preferido: Lugar['lado'],
): Lugar {
  const vaos = { acima: heroi.top - limite.top, abaixo: limite.bottom - heroi.bottom };
  const maior = vaos.acima > vaos.abaixo ? 'acima' : 'abaixo';
  const lado = vaos[preferido] >= altura ? preferido : maior;
  const alturaMaxima = Math.max(0, vaos[lado]);
  const medida = Math.min(altura, alturaMaxima);
  const top = lado === 'abaixo' ? limite.bottom - medida : Math.min(heroi.top - medida, palco.top);
  return { lado, top, alturaMaxima };
}
