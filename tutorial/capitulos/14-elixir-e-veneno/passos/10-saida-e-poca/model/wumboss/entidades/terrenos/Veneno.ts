import type { Ficha } from '../../../nucleo/Ficha';
import { Terreno } from '../../Terreno';

/** Os inimigos dão a volta. O herói pode cortar caminho, se pagar com vida. */
export class Veneno extends Terreno {
  static readonly ficha: Ficha = {
    id: 'veneno',
    nome: 'Poça de Veneno',
    artigo: 'a',
    descricao: 'Tira 1 de vida por turno, e mais 1 depois que você sai.',
    simbolo: 'V',
    emoji: '🟩',
  };

  override readonly perigoso = true;
}
