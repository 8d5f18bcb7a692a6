import { novoCaderno, type Caderno } from '../../tutorial/oficina/progresso/Caderno';
import type { Escrivaninha } from '../../tutorial/oficina/progresso/TrabalhoNoCapitulo';

/** Um caderno que só existe na memória. */
export class MesaDeMentira implements Escrivaninha {
  caderno = novoCaderno();

  anotar(caderno: Caderno): void {
    this.caderno = caderno;
  }
}
