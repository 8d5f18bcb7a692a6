let preferencia: MediaQueryList | undefined;

/** Diz se quem joga pediu ao sistema menos movimento na tela. */
export function movimentoReduzido(): boolean {
  preferencia ??= matchMedia('(prefers-reduced-motion: reduce)');
  return preferencia.matches;
}
