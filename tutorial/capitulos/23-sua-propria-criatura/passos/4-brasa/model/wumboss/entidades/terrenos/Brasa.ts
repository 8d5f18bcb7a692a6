import type { Ficha } from '../../../nucleo/Ficha';
import type { Criatura } from '../../Criatura';
import type { Submundo } from '../../Submundo';
import { Terreno } from '../../Terreno';

export class Brasa extends Terreno {
  static readonly ficha: Ficha = {
    id: 'brasa',
    nome: 'Brasa',
    artigo: 'a',
    descricao: 'Tira 1 de vida de quem pisa.',
    simbolo: '*',
    emoji: '🔥',
  };

  override readonly perigoso = true;

  override aoPisar(criatura: Criatura, jogo: Submundo): void {
    criatura.receberDano(1, this, jogo);
  }
}
