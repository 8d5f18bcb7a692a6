import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Peca } from '../../model/wumboss/Peca';
import { descobrirEntidades, type Arquivos } from '../descobrirEntidades';

/** Todas as entidades da pasta `model/wumboss/entidades/`. Um arquivo novo lá já entra no jogo. */
export function carregarCatalogo(): Catalogo<Peca> {
  const arquivos: Arquivos = import.meta.glob(
    ['../../model/wumboss/entidades/**/*.ts', '!**/*.test.ts'],
    { eager: true },
  );
  return descobrirEntidades(arquivos);
}
