/** Identifica cada `Verbo` que o interpretador deve conhecer. Há vários no contêiner. */
export const VERBO = Symbol('Verbo');
