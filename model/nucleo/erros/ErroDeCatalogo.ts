import { ErroDoJogo } from './ErroDoJogo';

/** Uma entidade não existe, está repetida ou tem a ficha mal preenchida. */
export class ErroDeCatalogo extends ErroDoJogo {}
