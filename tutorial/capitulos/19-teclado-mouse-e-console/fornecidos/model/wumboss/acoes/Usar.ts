import { JogadaRecusada } from '../../nucleo/erros/JogadaRecusada';
import { Acao } from '../Acao';
import type { Item } from '../Item';
import { ITEM } from '../parametros';
import type { Submundo } from '../Submundo';

/** Aciona um item da mochila. O que acontece é assunto do item. */
export class Usar extends Acao {
  readonly verbo: string = 'usar';
  readonly descricao: string = 'equipa, bebe ou aciona o item, conforme o caso';
  override readonly parametros = [ITEM];
  override readonly turnos = 0;
  override readonly sinonimos: readonly string[] = ['inventory equip'];

  executar(jogo: Submundo, item: Item): void {
    const { verbo, tipo, nomeComArtigo } = item;
    if (!verbo) {
      throw new JogadaRecusada(`Não precisa: ${nomeComArtigo} já vale por estar na mochila.`);
    }
    if (this.verbo !== 'usar' && this.verbo !== verbo) {
      throw new JogadaRecusada(`Para usar ${nomeComArtigo}, digite "${verbo} ${tipo}".`);
    }
    const impedimento = item.impedimento(jogo.heroi);
    if (impedimento) throw new JogadaRecusada(impedimento);
    jogo.anunciar('usou', { item });
    item.usar(jogo.heroi, jogo);
  }
}
