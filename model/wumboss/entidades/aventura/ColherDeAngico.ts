import type { Ficha } from '../../../nucleo/Ficha';
import { Arma } from '../../Arma';
import type { Submundo } from '../../Submundo';
import type { Heroi } from '../herois/Heroi';

/** Uma arma que já vai para a mão de quem a recebe, se for melhor que a de agora. */
export class ColherDeAngico extends Arma {
  static readonly ficha: Ficha = {
    id: 'colher-de-angico',
    nome: 'Colher de Angico',
    artigo: 'a',
    descricao: 'Ataque 3. Já dobrou muito angu.',
    emoji: '🥄',
  };

  readonly ataque = 3;

  override aoSerPego(heroi: Heroi, jogo: Submundo): void {
    super.aoSerPego(heroi, jogo);
    if (this.ataque > heroi.ataque) heroi.empunhar(this);
  }
}
