/** As quatro direções, no sentido do relógio. */
export const DIRECOES = ['norte', 'leste', 'sul', 'oeste'] as const;

/** Para onde se pode dar um passo. */
export type Direcao = (typeof DIRECOES)[number];

/** O contrário de cada direção. */
export const OPOSTA: Readonly<Record<Direcao, Direcao>> = {
  norte: 'sul',
  leste: 'oeste',
  sul: 'norte',
  oeste: 'leste',
};

/** Diz se um valor qualquer é uma direção. */
export function ehDirecao(valor: unknown): valor is Direcao {
  return DIRECOES.some((direcao) => direcao === valor);
}
