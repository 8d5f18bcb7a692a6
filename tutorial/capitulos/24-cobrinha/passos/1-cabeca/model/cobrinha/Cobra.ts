import { OPOSTA, type Direcao } from '../grade/Direcao';
import { mesmaPosicao, vizinha } from '../grade/posicoes';
import type { Posicao } from '../nucleo/Posicao';

/** A cobra: uma fila de casas que ganha uma na frente e perde uma atrás. */
export class Cobra {
  /** As casas que vêm atrás da cabeça, do pescoço até a ponta da cauda. */
  corpo: Posicao[];

  /**
   * @param cabeca - Onde fica a cabeça.
   * @param direcao - Para onde ela anda.
   */
  constructor(
    public cabeca: Posicao,
    public direcao: Direcao,
  ) {
    const pescoco = vizinha(cabeca, OPOSTA[direcao]);
    this.corpo = [pescoco, vizinha(pescoco, OPOSTA[direcao])];
  }

  /** Todas as casas que ela ocupa, a começar pela cabeça. */
  get casas(): Posicao[] {
    return [this.cabeca, ...this.corpo];
  }

  /** Anota uma curva para um dos próximos passos, e diz se ela vale. */
  virar(direcao: Direcao): boolean {
    // Passo 3.
    return false;
  }

  /** Faz a curva da vez, se houver uma, e devolve a casa que fica à frente. */
  mirar(): Posicao {
    return vizinha(this.cabeca, this.direcao);
  }

  /** Leva a cabeça para uma casa. Para crescer, é só a cauda não sair do lugar. */
  andar(casa: Posicao, crescendo: boolean): void {
    this.corpo.unshift(this.cabeca);
    this.cabeca = casa;
  }

  /** Diz se entrar nesta casa é se morder. */
  morderia(casa: Posicao): boolean {
    // Passo 7.
    return false;
  }
}
