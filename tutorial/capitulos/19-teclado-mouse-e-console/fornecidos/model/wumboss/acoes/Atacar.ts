import { Acao } from '../Acao';
import type { Inimigo } from '../Inimigo';
import { ALVO } from '../parametros';
import type { Submundo } from '../Submundo';

/** Um golpe com a arma que está na mão, de perto ou de longe. */
export class Atacar extends Acao {
  readonly verbo = 'atacar';
  readonly descricao = 'ataca o inimigo de uma casa, ou o primeiro que houver em uma direção';
  override readonly parametros = [ALVO];
  override readonly sinonimos = ['hero attack'];

  executar(jogo: Submundo, alvo: Inimigo): void {
    jogo.heroi.atacar(alvo, jogo);
  }
}
