import { Acao } from '../Acao';
import type { Item } from '../Item';
import { ITEM } from '../parametros';
import type { Submundo } from '../Submundo';

/** Deixa um item no chão. Para pegá-lo de volta, o herói sai da casa e pisa nela outra vez. */
export class Largar extends Acao {
  readonly verbo = 'largar';
  readonly descricao = 'deixa no chão um item da mochila';
  override readonly parametros = [ITEM];
  override readonly sinonimos = ['soltar'];
  override readonly tecla = 'X';

  executar(jogo: Submundo, item: Item): void {
    jogo.heroi.largar(item);
    jogo.fazerSurgir(item, jogo.heroi.posicao);
    jogo.narrar(`Você larga ${item.nomeComArtigo}.`);
  }
}
