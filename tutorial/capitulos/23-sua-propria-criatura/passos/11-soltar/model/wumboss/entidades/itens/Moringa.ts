import { distancia } from '../../../grade/posicoes';
import type { Ficha } from '../../../nucleo/Ficha';
import { Item } from '../../Item';
import type { Submundo } from '../../Submundo';
import type { Heroi } from '../herois/Heroi';

export class Moringa extends Item {
  static readonly ficha: Ficha = {
    id: 'moringa',
    nome: 'Moringa',
    artigo: 'a',
    descricao: 'Apaga as brasas a até 2 passos de você. Serve uma vez.',
    simbolo: '%',
    emoji: '🏺',
    frequencia: 1,
  };

  override readonly verbo = 'usar';

  override usar(heroi: Heroi, jogo: Submundo): void {
    for (const celula of jogo.sala.celulas.valores) {
      if (celula.terreno.tipo === 'brasa' && distancia(celula.posicao, heroi.posicao) <= 2) {
        celula.trocarTerreno(jogo.fabrica.criar('chao', 'terreno'));
      }
    }
    heroi.gastar(this.tipo);
    jogo.narrar('Tsss! A água se espalha pelo chão.');
  }
}
