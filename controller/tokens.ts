/** Identifica cada `Verbo` que o interpretador deve conhecer. Há vários no contêiner. */
export const VERBO = Symbol('Verbo');

/** Identifica cada `Atalho` que o teclado deve conhecer. Há vários no contêiner. */
export const ATALHO = Symbol('Atalho');

/** Identifica a `Janela` de onde vêm as teclas. */
export const JANELA = Symbol('Janela');

/** Identifica o `HTMLInputElement` em que se digitam comandos. */
export const CAMPO_DO_CONSOLE = Symbol('CampoDoConsole');
