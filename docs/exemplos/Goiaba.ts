// Um item que se usa e se gasta
// Exemplo de model/wumboss/Item: aoSerCriado, impedimento, usar
// Vai em model/wumboss/entidades/itens/
import type { Ficha } from '../../model/nucleo/Ficha';
import type { Sorteio } from '../../model/nucleo/Sorteio';
import type { Heroi } from '../../model/wumboss/entidades/herois/Heroi';
import { Item } from '../../model/wumboss/Item';
import type { Submundo } from '../../model/wumboss/Submundo';

/** O comando `usar goiaba` devolve 2 de vida. */
export class Goiaba extends Item {
  static readonly ficha: Ficha = {
    id: 'goiaba',
    nome: 'Goiaba',
    artigo: 'a',
    simbolo: 'z',
    emoji: '🍈',
    frequencia: 1,
  };

  override readonly verbo = 'usar';
  override readonly empilhavel = true;

  override aoSerCriado(sorteio: Sorteio): void {
    this.quantidade = sorteio.inteiro(2, 3);
  }

  override impedimento(heroi: Heroi): string | undefined {
    return heroi.vida === heroi.vidaMaxima ? 'Guarde a goiaba para quando se ferir.' : undefined;
  }

  override usar(heroi: Heroi, jogo: Submundo): void {
    heroi.curar(2, jogo);
    heroi.gastar(this.tipo);
  }
}
