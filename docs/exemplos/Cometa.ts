// Um corpo que cruza o duelo
// Exemplo de model/espaco/Corpo: massa, raio
// Vai em model/espaco/entidades/
import { Corpo } from '../../model/espaco/Corpo';
import { Vetor } from '../../model/espaco/Vetor';
import type { Ficha } from '../../model/nucleo/Ficha';

/** Entra no começo de cada rodada. Quem curva o caminho dele é a gravidade. */
export class Cometa extends Corpo {
  static readonly ficha: Ficha = { id: 'cometa', nome: 'Cometa', emoji: '☄️' };

  readonly massa = 6000;
  readonly raio = 1;
  override posicao = new Vetor(-30, 18);
  override velocidade = new Vetor(0.2, 0);
}
