import { novoCaderno, type Caderno } from '../../ferramentas/progresso/caderno/Caderno';
import type { Escrivaninha } from '../../ferramentas/progresso/caderno/Escrivaninha';

/** Um caderno que só existe na memória. */
export class MesaDeMentira implements Escrivaninha {
  caderno = novoCaderno();

  anotar(caderno: Caderno): void {
    this.caderno = caderno;
  }
}
