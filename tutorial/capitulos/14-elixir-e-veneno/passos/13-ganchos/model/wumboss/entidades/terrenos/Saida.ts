import type { Ficha } from '../../../nucleo/Ficha';
import type { Criatura } from '../../Criatura';
import type { Submundo } from '../../Submundo';
import { Terreno } from '../../Terreno';
import type { Heroi } from '../herois/Heroi';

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

  override impedimento(heroi: Heroi): string | undefined {
    return heroi.procurar('chave') ? undefined : 'A saída está trancada. Ache a chave.';
  }

  override aoPisar(criatura: Criatura, jogo: Submundo): void {
    if (criatura === jogo.heroi) jogo.terminar('vitoria');
  }
}
