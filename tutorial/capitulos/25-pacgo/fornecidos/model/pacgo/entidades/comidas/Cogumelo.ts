import type { Ficha } from '../../../nucleo/Ficha';
import { Comida } from '../../Comida';

/** Por dez segundos, quem foge são os fantasmas. */
export class Cogumelo extends Comida {
  static readonly ficha: Ficha = {
    id: 'cogumelo',
    nome: 'Cogumelo',
    descricao: 'Por 10 segundos, você pode comer os fantasmas.',
    simbolo: 'P',
    emoji: '🍄',
  };

  readonly pontos = 100;
}
