/** Identifica o `Catalogo` de entidades do Submundo. Fica no contêiner raiz. */
export const CATALOGO = Symbol('Catalogo');

/** Identifica as `Plantas` da caverna clássica. Fica no contêiner raiz. */
export const PLANTAS = Symbol('Plantas');

/** Identifica as `OpcoesDaPartida`. Fica no contêiner de cada partida. */
export const OPCOES = Symbol('OpcoesDaPartida');

/**
 * Identifica os serviços de que ninguém depende, como os painéis: eles só observam a partida.
 * São todos criados quando ela começa.
 */
export const OBSERVADOR = Symbol('Observador');
