// As leis que nenhum arquivo de ajustes muda. O tempo se mede em tiques.

/** A constante da gravitação universal. */
export const G = 6.67e-11;

/** O máximo que um corpo anda em um tique. É também a velocidade com que um tiro parte. */
export const VELOCIDADE_MAXIMA = 0.5;

/** Quanto o motor acrescenta à velocidade em um tique. */
export const EMPUXO = 0.005;

/** Quantos tiques uma nave leva para passar de um rumo ao seguinte. */
export const TIQUES_POR_GIRO = 6;

/** A que distância do centro da nave nasce um tiro. */
export const PONTA_DO_CANHAO = 2.8;
