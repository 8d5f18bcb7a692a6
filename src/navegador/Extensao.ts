import type { Pagina } from './Pagina';

/** Um recurso a mais da página. Cada arquivo de `extensoes/` exporta uma, com o nome `instalar`. */
export type Extensao = (pagina: Pagina) => void;

/** Instala tudo o que houver na pasta `extensoes/`. O jogo também funciona com ela vazia. */
export function instalarExtensoes(pagina: Pagina): void {
  const extensoes = import.meta.glob<Extensao>('./extensoes/*.ts', {
    eager: true,
    import: 'instalar',
  });
  for (const instalar of Object.values(extensoes)) instalar(pagina);
}
