import type { Ficha } from '../../../nucleo/Ficha';
import { Comida } from '../../Comida';

/** O pontinho do labirinto. Quem come todas vence. */
export class Pastilha extends Comida {
  static readonly ficha: Ficha = {
    id: 'pastilha',
    nome: 'Pastilha',
    artigo: 'a',
    descricao: 'Coma todas para vencer.',
    simbolo: '.',
    emoji: '🟡',
  };

  readonly pontos = 10;
  override readonly obrigatoria = true;
}
