import type { Pagina } from './Pagina';

/** Um recurso a mais da página. Cada arquivo de `extensoes/` exporta uma, com o nome `instalar`. */
export type Extensao = (pagina: Pagina) => void;

/** Instala a pasta `extensoes/`, e o `extensao.ts` das pastas vizinhas. O jogo funciona sem nenhuma. */
export function instalarExtensoes(pagina: Pagina): void {
  const extensoes = import.meta.glob<Extensao>(['./extensoes/*.ts', '../*/extensao.ts'], {
    eager: true,
    import: 'instalar',
  });
  for (const instalar of Object.values(extensoes)) instalar(pagina);
}
