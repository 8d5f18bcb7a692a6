import type { Ficha } from '../../../nucleo/Ficha';
import type { Criatura } from '../../Criatura';
import type { Submundo } from '../../Submundo';
import { Terreno } from '../../Terreno';

/** A escada para a luz do dia. Pisar nela é a vitória. */
export class Saida extends Terreno {
  static readonly ficha: Ficha = {
    id: 'saida',
    nome: 'Saída',
    artigo: 'a',
    descricao: 'A escada para fora do Submundo.',
    simbolo: '>',
    emoji: '🪜',
  };

  override aoPisar(criatura: Criatura, jogo: Submundo): void {
    if (criatura === jogo.heroi) jogo.terminar('vitoria');
  }
}
