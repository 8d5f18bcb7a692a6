// Uma fruta rara
// Exemplo de model/cobrinha/Fruta: pontos
// Vai em model/cobrinha/entidades/
import { Fruta } from '../../model/cobrinha/Fruta';
import type { Ficha } from '../../model/nucleo/Ficha';

/** Vale por três. */
export class Caju extends Fruta {
  static readonly ficha: Ficha = { id: 'caju', nome: 'Caju', emoji: '🥭', frequencia: 2 };

  readonly pontos = 3;
}
