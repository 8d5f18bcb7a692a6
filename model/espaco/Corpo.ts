import { Entidade } from '../nucleo/Entidade';
import { Vetor } from './Vetor';

/**
 * Tudo o que flutua no espaço. Para a física, é um círculo com massa. Uma subclasse posta em
 * `entidades/` entra sozinha no começo de cada rodada.
 */
export abstract class Corpo extends Entidade {
  /** Quanto ele atrai os outros. */
  abstract readonly massa: number;
  /** O raio do círculo que ele ocupa. */
  abstract readonly raio: number;
  /** Onde fica o centro dele. */
  override posicao = Vetor.ZERO;
  /** Quanto ele anda em um tique, e para onde. */
  velocidade = Vetor.ZERO;
  /** Um corpo fixo atrai os outros, mas nada o move nem o destrói. */
  readonly fixo: boolean = false;
  /** Quantos tiques ainda lhe restam. */
  prazo = Infinity;

  /** Muda a velocidade. O motor e a gravidade só sabem fazer isto. */
  empurrar(empurrao: Vetor): void {
    this.velocidade = this.velocidade.mais(empurrao);
  }
}
