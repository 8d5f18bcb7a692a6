import type { Versao } from './criacoes';

/** A versão de algo que esta visita à página acaba de mudar. */
export function avancar(versao: Versao | undefined, visita: string): Versao {
  return { ...versao, [visita]: (versao?.[visita] ?? 0) + 1 };
}

/** Diz se uma versão já viu todas as mudanças da outra. */
export function descende(uma: Versao, outra: Versao): boolean {
  return Object.entries(outra).every(([visita, vezes]) => (uma[visita] ?? 0) >= vezes);
}

/** A versão que viu as mudanças das duas. */
export function unir(uma: Versao, outra: Versao): Versao {
  const maiores = Object.entries(outra).filter(([visita, vezes]) => vezes > (uma[visita] ?? 0));
  return { ...uma, ...Object.fromEntries(maiores) };
}
