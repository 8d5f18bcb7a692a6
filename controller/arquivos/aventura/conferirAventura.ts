import type { Catalogo } from '../../../model/nucleo/Catalogo';
import type { Aventura } from '../../../model/wumboss/Aventura';
import type { Peca } from '../../../model/wumboss/Peca';
import type { Revisao } from '../Revisao';
import { revisarAventura } from './lerAventura';

/** Lê uma aventura e, se ela não tem erros, avisa do que impede alguém de vencê-la. */
export function conferirAventura(
  texto: string,
  catalogo: Catalogo<Peca>,
  revisao: Revisao,
): Aventura {
  const escrita = revisarAventura(texto, catalogo, revisao);
  return escrita.aventura;
}
