/** Identifica a partida que as telas observam. */
export const PARTIDA = Symbol('Partida');

/** Identifica a função {@link Enviar}. */
export const ENVIAR = Symbol('Enviar');

/** Por onde um clique sai da tela: como o texto de um comando, igual ao que se digitaria. */
export type Enviar = (texto: string) => void;

/** Identifica o `HTMLElement` que a cena preenche com o desenho da sala. */
export const PALCO = Symbol('Palco');

/** Identifica cada `Ferramenta` da barra de botões. Há várias no contêiner. */
export const FERRAMENTA = Symbol('Ferramenta');
