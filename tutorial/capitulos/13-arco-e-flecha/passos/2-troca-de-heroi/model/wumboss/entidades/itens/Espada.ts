import type { Ficha } from '../../../nucleo/Ficha';
import { Item } from '../../Item';
import type { Submundo } from '../../Submundo';
import type { Heroi } from '../herois/Heroi';
import { HeroiComEspada } from '../herois/HeroiComEspada';

/** O dobro da faquinha, e nunca fica sem munição. */
export class Espada extends Item {
  static readonly ficha: Ficha = {
    id: 'espada',
    nome: 'Espada',
    artigo: 'a',
    descricao: 'Ataque 4.',
    simbolo: 'e',
    emoji: '🗡️',
  };

  override aoSerPego(heroi: Heroi, jogo: Submundo): void {
    jogo.sala.retirar(heroi);
    jogo.heroi = new HeroiComEspada();
    jogo.sala.colocar(jogo.heroi, heroi.posicao);
  }
}
