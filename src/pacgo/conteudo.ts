import { mapasProntos } from '../../controller/fliperama/mapasProntos';
import { formatoDoLabirinto } from '../../controller/pacgo/formatoDoLabirinto';
import { separarPalavras } from '../../controller/palavras';
import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Entidade } from '../../model/nucleo/Entidade';
import { descobrirEntidades } from '../descobrirEntidades';

const ARQUIVOS = import.meta.glob<string>('../../data/pacgo/*.txt', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** Todas as entidades de `model/pacgo/entidades/`. Um arquivo novo lá já entra no jogo. */
export function carregarCatalogo(): Catalogo<Entidade> {
  return descobrirEntidades(
    import.meta.glob(['../../model/pacgo/entidades/**/*.ts', '!**/*.test.ts'], { eager: true }),
  );
}

/** Os labirintos de `data/pacgo/`. O id de `1-casa-velha.txt` é `casa-velha`. */
export const LABIRINTOS = mapasProntos(ARQUIVOS, formatoDoLabirinto(carregarCatalogo)).map(
  (pronto) => ({ ...pronto, id: separarPalavras(pronto.nome).join('-') }),
);
