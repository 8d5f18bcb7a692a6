import { lerSala } from '../../controller/arquivos/lerSala';
import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Plantas } from '../../model/wumboss/fabricas/FabricaDeCaverna';
import type { Peca } from '../../model/wumboss/Peca';
import type { Planta } from '../../model/wumboss/Planta';
import { descobrirEntidades, type Arquivos } from '../descobrirEntidades';

/** Todas as entidades da pasta `model/wumboss/entidades/`. Um arquivo novo lá já entra no jogo. */
export function carregarCatalogo(): Catalogo<Peca> {
  const arquivos: Arquivos = import.meta.glob(
    ['../../model/wumboss/entidades/**/*.ts', '!**/*.test.ts'],
    { eager: true },
  );
  return descobrirEntidades(arquivos);
}

/** Todas as salas de `data/salas/`, agrupadas pelo nome da pasta. */
export function carregarPlantas(catalogo: Catalogo<Peca>): Plantas {
  const arquivos = import.meta.glob<string | Planta>('../../data/salas/*/*.csv', {
    eager: true,
    query: '?raw',
    import: 'default',
  });
  const plantas = new Map<string, Planta[]>();
  for (const [caminho, sala] of Object.entries(arquivos).sort(([a], [b]) => (a < b ? -1 : 1))) {
    const tipo = caminho.split('/').at(-2) ?? '';
    // Na página publicada, as salas já vêm lidas, e o jogo abre mais depressa.
    const planta =
      typeof sala === 'string'
        ? lerSala(sala, caminho.replace('../../', ''), catalogo).planta
        : sala;
    plantas.set(tipo, [...(plantas.get(tipo) ?? []), planta]);
  }
  return plantas;
}
