import type { Ficha } from '../../../nucleo/Ficha';
import { Comida } from '../../Comida';
import { SEGUNDO } from '../../Cronometro';
import type { PacGo } from '../../PacGo';

/** Por dez segundos, quem foge são os fantasmas. */
export class Cogumelo extends Comida {
  static readonly ficha: Ficha = {
    id: 'cogumelo',
    nome: 'Cogumelo',
    descricao: 'Por 10 segundos, você pode comer os fantasmas.',
    simbolo: 'P',
    emoji: '🍄',
  };

  readonly pontos = 100;

  /** Liga o poder. Se ele já estava ligado, a contagem recomeça. */
  override aoSerComida(jogo: PacGo): void {
    jogo.poder.ligar(10 * SEGUNDO);
    for (const fantasma of jogo.fantasmas) fantasma.assustar();
    jogo.anunciar('assustou', undefined);
  }
}
