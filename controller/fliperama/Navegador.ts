/** Identifica o {@link Navegador} no contêiner. */
export const NAVEGADOR = Symbol('Navegador');

/** O que o relógio e as entradas usam do `window`. Nos testes, é um objeto de mentira. */
export type Navegador = Pick<
  Window,
  'addEventListener' | 'removeEventListener' | 'requestAnimationFrame' | 'cancelAnimationFrame'
>;
