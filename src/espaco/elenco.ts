import { Elenco } from '../../model/espaco/Elenco';
import { descobrirEntidades } from '../descobrirEntidades';

/** Tudo o que há em `model/espaco/entidades/`. Um arquivo novo na pasta entra aqui sozinho. */
export const ELENCO = new Elenco(
  descobrirEntidades(import.meta.glob('../../model/espaco/entidades/**/*.ts', { eager: true })),
);
