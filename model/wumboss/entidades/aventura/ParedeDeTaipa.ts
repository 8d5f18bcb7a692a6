import type { Ficha } from '../../../nucleo/Ficha';
import type { Submundo } from '../../Submundo';
import { Terreno } from '../../Terreno';
import type { Heroi } from '../herois/Heroi';

/** Uma passagem secreta: com um esbarrão, vira chão. */
export class ParedeDeTaipa extends Terreno {
  static readonly ficha: Ficha = {
    id: 'parede-de-taipa',
    nome: 'Parede Rachada',
    artigo: 'a',
    descricao: 'Sai um calorzinho pela rachadura.',
    emoji: '🧱',
  };

  override readonly solido = true;

  override aoEsbarrar(_heroi: Heroi, jogo: Submundo): void {
    jogo.narrar('A parede era de taipa, e se esfarela. Há uma passagem aqui!');
    jogo.sala.celula(this.posicao).trocarTerreno(jogo.fabrica.criar('chao', 'terreno'));
  }
}
