import type { Cartucho } from './Cartucho';

/** Os jogos em tempo real. Uma pasta nova em `src/`, com um `cartucho.ts`, já é um deles. */
export const CARTUCHOS: readonly Cartucho[] = Object.values(
  import.meta.glob<Cartucho>(['../*/cartucho.ts', '!../wumboss/*'], {
    eager: true,
    import: 'cartucho',
  }),
);
