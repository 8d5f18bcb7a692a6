import type { Ficha } from '../../nucleo/Ficha';
import type { ErvasEPeste } from '../ErvasEPeste';
import { Peca } from '../Peca';

/** O remédio da vila. Enquanto está plantada, o cheiro dela afasta a peste. */
export class Erva extends Peca {
  static readonly ficha: Ficha = {
    id: 'erva',
    nome: 'Erva',
    artigo: 'a',
    descricao: 'Colha todas. Enquanto está plantada, barra as nuvens.',
    simbolo: 'C',
    emoji: '🌿',
  };

  readonly papel = 'erva';
  override readonly barraNuvens = true;
}
