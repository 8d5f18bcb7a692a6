import { OPOSTA, type Direcao } from '../../grade/Direcao';
import { vizinha } from '../../grade/posicoes';
import type { Ficha } from '../../nucleo/Ficha';
import type { Posicao } from '../../nucleo/Posicao';
import type { ErvasEPeste } from '../ErvasEPeste';
import { Peca } from '../Peca';

/** Uma peste que sobe e desce pela coluna. */
export class Neblina extends Peca {
  static readonly ficha: Ficha = { id: 'neblina', nome: 'Neblina', simbolo: 'V', emoji: '👻' };

  readonly papel = 'perigo';
  override readonly barraNuvens = true;
  private sentido: Direcao = 'sul';

  override proximaCasa({ jardim }: ErvasEPeste): Posicao | undefined {
    const casa = vizinha(this.posicao, this.sentido);
    const ocupada = jardim.pecasEm(casa).some((peca) => peca.barraNuvens);
    return jardim.temParede(casa) || ocupada ? undefined : casa;
  }

  override aoTique(jogo: ErvasEPeste): void {
    const destino = this.proximaCasa(jogo);
    if (destino) jogo.jardim.mover(this, destino);
    else this.sentido = OPOSTA[this.sentido];
  }

  override aoEncontrar(jogo: ErvasEPeste): void {
    jogo.terminar('derrota');
  }
}
