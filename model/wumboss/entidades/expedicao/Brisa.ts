import { DIRECOES } from '../../../grade/Direcao';
import { vizinha } from '../../../grade/posicoes';
import type { Ficha } from '../../../nucleo/Ficha';
import type { Criatura } from '../../Criatura';
import type { Submundo } from '../../Submundo';
import { Chao } from '../terrenos/Chao';
import { Poco } from './Poco';

/** O chão em volta de um poço. Quem passa por aqui descobre onde ele está. */
export class Brisa extends Chao {
  static override readonly ficha: Ficha = {
    id: 'brisa',
    nome: 'Brisa',
    artigo: 'a',
    descricao: 'Há um poço em uma casa vizinha. Pare aqui e você descobre em qual.',
    simbolo: 'â',
    emoji: '💨',
    modo: 'expedicao',
  };

  override readonly pedeAtencao = true;

  override aCadaTurno(criatura: Criatura, jogo: Submundo): void {
    if (criatura !== jogo.heroi) return;
    for (const direcao of DIRECOES) {
      const terreno = jogo.sala.celulas.em(vizinha(this.posicao, direcao))?.terreno;
      if (!(terreno instanceof Poco) || !terreno.oculto) continue;
      terreno.revelar();
      jogo.narrar(`Uma brisa gelada sopra do ${direcao}. Cuidado: há um poço ali!`);
    }
  }
}
