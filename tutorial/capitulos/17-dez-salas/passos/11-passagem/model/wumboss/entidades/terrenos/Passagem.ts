import type { Direcao } from '../../../grade/Direcao';
import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import type { Criatura } from '../../Criatura';
import type { Submundo } from '../../Submundo';
import { Terreno } from '../../Terreno';

/** Uma porta na parede. Só o herói passa: os inimigos ficam na sala deles. */
export class Passagem extends Terreno {
  static readonly ficha: Ficha = {
    id: 'passagem',
    nome: 'Porta',
    artigo: 'a',
    descricao: 'Leva a outra sala. Os inimigos não passam por ela.',
    emoji: '🚪',
  };

  /** A parede em que ela fica. */
  lado: Direcao = 'norte';
  /** O número da sala do outro lado. */
  destino = 1;
  /** A casa em que se chega, do outro lado. */
  chegada: Posicao = { x: 1, y: 1 };

  override get pose(): string {
    const lateral = this.lado === 'leste' || this.lado === 'oeste';
    return lateral ? 'lateral' : 'normal';
  }

  override get aceitaInimigos(): boolean {
    return false;
  }

  override aoPisar(_criatura: Criatura, jogo: Submundo): void {
    jogo.levarHeroi(jogo.caverna.sala(this.destino), this.chegada);
  }
}
