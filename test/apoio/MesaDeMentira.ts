import { novoCaderno, type Caderno } from '../../ferramentas/progresso/Caderno';
import type { Escrivaninha } from '../../ferramentas/progresso/TrabalhoNoCapitulo';

/** Um caderno que só existe na memória. */
export class MesaDeMentira implements Escrivaninha {
  caderno = novoCaderno();

  anotar(caderno: Caderno): void {
    this.caderno = caderno;
  }
}
