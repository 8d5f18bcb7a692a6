// Um efeito que cura aos poucos, e o item que o causa
// Exemplo de model/wumboss/Efeito
// Exemplo de model/wumboss/Modificador: aCadaTurno
// Exemplo de model/wumboss/Item: aoSerPego
// Vai em model/wumboss/entidades/itens/
import type { Ficha } from '../../model/nucleo/Ficha';
import type { Criatura } from '../../model/wumboss/Criatura';
import { Efeito } from '../../model/wumboss/Efeito';
import type { Heroi } from '../../model/wumboss/entidades/herois/Heroi';
import { Item } from '../../model/wumboss/Item';
import type { Submundo } from '../../model/wumboss/Submundo';

/** Devolve 1 de vida por turno, enquanto dura. */
export class Revigorado extends Efeito {
  static readonly ficha: Ficha = { id: 'revigorado', nome: 'Vigor', emoji: '✨' };

  readonly duracao = 3;

  override aCadaTurno(dono: Criatura, jogo: Submundo): void {
    dono.curar(1, jogo);
  }
}

/** É comido na hora. */
export class Guarana extends Item {
  static readonly ficha: Ficha = {
    id: 'guarana',
    nome: 'Guaraná',
    simbolo: 'l',
    emoji: '🍒',
    frequencia: 1,
  };

  override aoSerPego(heroi: Heroi): void {
    // Como não chama o super, ele não vai para a mochila.
    heroi.receberEfeito(new Revigorado());
  }
}
