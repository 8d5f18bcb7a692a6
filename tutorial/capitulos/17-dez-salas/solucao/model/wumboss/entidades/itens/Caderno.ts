import type { Ficha } from '../../../nucleo/Ficha';
import { Item } from '../../Item';
import type { Submundo } from '../../Submundo';
import type { Heroi } from '../herois/Heroi';

/** As anotações de quem contou os moradores da caverna. É lido na hora. */
export class Caderno extends Item {
  static readonly ficha: Ficha = {
    id: 'caderno',
    nome: 'Caderno',
    descricao: 'Diz quantos inimigos de cada espécie restam na caverna.',
    simbolo: 'd',
    emoji: '📓',
  };

  override aoSerPego(_heroi: Heroi, jogo: Submundo): void {
    const contagem = new Map<string, number>();
    for (const { ficha } of jogo.caverna.salas.flatMap((sala) => sala.inimigos)) {
      contagem.set(ficha.nome, (contagem.get(ficha.nome) ?? 0) + 1);
    }
    for (const [nome, quantos] of contagem) jogo.narrar(`${nome}: ${quantos}`);
  }
}
