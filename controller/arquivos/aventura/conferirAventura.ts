import type { Catalogo } from '../../../model/nucleo/Catalogo';
import type { Aventura } from '../../../model/wumboss/Aventura';
import type { Peca } from '../../../model/wumboss/Peca';
import type { Revisao } from '../Revisao';
import { conferirCaminhos } from './conferirCaminhos';
import { conferirMeta } from './conferirMeta';
import { revisarAventura } from './lerAventura';
import { Percurso } from './Percurso';
import { COMECO } from './Rascunho';

/**
 * Lê uma aventura e, se ela não tem erros, avisa do que impede alguém de vencê-la. São só avisos:
 * uma entidade ou uma ação nova pode fazer o que ninguém previu, como cavar uma parede.
 */
export function conferirAventura(
  texto: string,
  catalogo: Catalogo<Peca>,
  revisao: Revisao,
): Aventura {
  const escrita = revisarAventura(texto, catalogo, revisao);
  const { aventura, rascunho, salas } = escrita;
  const percurso = new Percurso(escrita, catalogo);
  conferirCaminhos(salas, percurso, revisao);
  conferirMeta(aventura.meta, rascunho.meta ?? COMECO, percurso, revisao);
  return aventura;
}
