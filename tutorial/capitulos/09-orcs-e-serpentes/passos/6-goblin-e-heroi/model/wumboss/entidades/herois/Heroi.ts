import type { Posicao } from '../../../nucleo/Posicao';
import { Criatura } from '../../Criatura';
import { nome } from '../../meuNome';

/** Quem caiu no buraco. Sozinho, é fraco: a força dele vem do que carrega. */
export class Heroi extends Criatura {
  constructor(posicao: Posicao) {
    super('heroi', nome, posicao, 10, 2, 1);
  }
}
