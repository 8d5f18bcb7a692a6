import { Acao } from '../Acao';
import type { Submundo } from '../Submundo';

/** Pede a lista dos itens. Quem a escreve é a tela. */
export class AbrirMochila extends Acao {
  readonly verbo = 'mochila';
  readonly descricao = 'lista o que você carrega';
  override readonly sinonimos = ['inventario'];
  override readonly tecla = 'I';
  override readonly soConsulta = true;

  executar(jogo: Submundo): void {
    jogo.anunciar('abriuMochila', undefined);
  }
}
