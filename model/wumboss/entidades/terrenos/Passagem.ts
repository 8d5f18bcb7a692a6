import type { Direcao } from '../../../grade/Direcao';
import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import type { Criatura } from '../../Criatura';
import type { Submundo } from '../../Submundo';
import { Terreno } from '../../Terreno';
import type { Heroi } from '../herois/Heroi';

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
  /** Se só abre com a chave. */
  trancada = false;

  override get pose(): string {
    const lateral = this.lado === 'leste' || this.lado === 'oeste';
    if (this.trancada) return lateral ? 'trancada-lateral' : 'trancada';
    return lateral ? 'lateral' : 'normal';
  }

  override get aceitaInimigos(): boolean {
    return false;
  }

  override impedimento(heroi: Heroi): string | undefined {
    if (!this.trancada || heroi.procurar('chave')) return undefined;
    return 'A porta está trancada. A Chave ficou em alguma outra sala.';
  }

  override aoPisar(_criatura: Criatura, jogo: Submundo): void {
    if (this.trancada) jogo.narrar('A Chave gira na fechadura, e a porta se abre rangendo.');
    this.trancada = false;
    jogo.levarHeroi(jogo.caverna.sala(this.destino), this.chegada);
  }
}
