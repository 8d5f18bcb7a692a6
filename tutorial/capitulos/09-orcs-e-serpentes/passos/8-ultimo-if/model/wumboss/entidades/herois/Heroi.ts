import { Criatura } from '../../Criatura';
import { nome } from '../../meuNome';

/** Quem caiu no buraco. Sozinho, é fraco: a força dele vem do que carrega. */
export class Heroi extends Criatura {
  readonly tipo = 'heroi';
  readonly nome = nome;

  readonly vidaMaxima: number = 10;
  readonly ataque = 2;
  readonly defesa: number = 1;
  /** Contra uma defesa alta, o golpe dele não faz nada. */
  protected readonly danoMinimo = 0;
}
