import type { Ficha } from '../../../nucleo/Ficha';
import { Item } from '../../Item';
import type { Submundo } from '../../Submundo';
import type { Heroi } from '../herois/Heroi';

/** Um remédio que vai para a mochila e se gasta ao ser usado. */
export class PamonhaDoSaci extends Item {
  static readonly ficha: Ficha = {
    id: 'pamonha-do-saci',
    nome: 'Pamonha Quentinha',
    artigo: 'a',
    descricao: 'Vida +5, sem gastar o turno.',
    emoji: '🌽',
  };

  override readonly verbo = 'usar';
  override readonly empilhavel = true;

  override impedimento({ vida, vidaMaxima }: Heroi): string | undefined {
    return vida === vidaMaxima ? 'A vida está cheia. Guarde a pamonha para o aperto.' : undefined;
  }

  override usar(heroi: Heroi, jogo: Submundo): void {
    heroi.gastar(this.tipo);
    heroi.curar(5, jogo);
  }
}
