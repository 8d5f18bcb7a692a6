import type { Ficha } from '../../../nucleo/Ficha';
import { Terreno } from '../../Terreno';

/** Barra os passos, mas não a vista, as flechas ou o vento. */
export class AguaDaIara extends Terreno {
  static readonly ficha: Ficha = {
    id: 'agua-da-iara',
    nome: 'Água Funda',
    artigo: 'a',
    descricao: 'Não dá pé. Só o que voa passa por cima.',
    emoji: '🟦',
  };

  override get aceitaInimigos(): boolean {
    return false;
  }

  override impedimento(): string {
    return 'Aqui não dá pé, e você acabou de jantar.';
  }
}
