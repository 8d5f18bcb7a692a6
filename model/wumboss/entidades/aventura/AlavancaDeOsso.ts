import type { Ficha } from '../../../nucleo/Ficha';
import type { Submundo } from '../../Submundo';
import { Terreno } from '../../Terreno';
import type { Heroi } from '../herois/Heroi';

/** Cada esbarrão a liga ou a desliga. O que ela aciona é a legenda da aventura que diz. */
export class AlavancaDeOsso extends Terreno {
  static readonly ficha: Ficha = {
    id: 'alavanca-de-osso',
    nome: 'Alavanca de Osso',
    artigo: 'a',
    descricao: 'Esbarre nela para ligar, e de novo para desligar.',
    emoji: '🦴',
  };

  private ligada = false;

  override get pose(): string {
    return this.ligada ? 'ligada' : 'normal';
  }

  // Ela não é sólida, porque não tapa a vista. Mas ninguém sobe nela.
  override get aceitaInimigos(): boolean {
    return false;
  }

  override impedimento(): string {
    return 'A Alavanca de Osso está no caminho.';
  }

  override aoEsbarrar(_heroi: Heroi, jogo: Submundo): void {
    this.ligada = !this.ligada;
    jogo.narrar(this.ligada ? 'Clec! A alavanca liga.' : 'Cloc! A alavanca desliga.');
    jogo.acionar(this, this.ligada);
  }
}
