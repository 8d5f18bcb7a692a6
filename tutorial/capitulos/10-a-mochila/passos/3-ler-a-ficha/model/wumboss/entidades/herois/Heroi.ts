import type { Entidade } from '../../../nucleo/Entidade';
import type { Ficha } from '../../../nucleo/Ficha';
import { Criatura } from '../../Criatura';
import { nome } from '../../meuNome';
import type { Submundo } from '../../Submundo';

/** Quem caiu no buraco. Sozinho, é fraco: a força dele vem do que carrega. */
export class Heroi extends Criatura {
  static readonly ficha: Ficha = {
    id: 'heroi',
    nome,
    descricao: 'Caiu no buraco só com uma faquinha, e aguenta bastante pancada.',
    simbolo: '@',
    emoji: '🤠',
  };

  readonly vidaMaxima: number = 10;
  readonly ataque = 2;
  readonly defesa: number = 1;
  /** Contra uma defesa alta, o golpe dele não faz nada. */
  protected readonly danoMinimo = 0;

  /** É o fim da partida. */
  protected morrer(_causa: Entidade, jogo: Submundo): void {
    jogo.terminar('derrota');
  }
}
