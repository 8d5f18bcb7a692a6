import { Acao } from '../Acao';
import type { Submundo } from '../Submundo';

/** Pede uma descrição da sala. Quem a escreve é a tela. */
export class Olhar extends Acao {
  readonly verbo = 'olhar';
  readonly descricao = 'descreve o que você vê';
  override readonly tecla = 'O';
  override readonly soConsulta = true;

  executar(jogo: Submundo): void {
    jogo.anunciar('olhou', undefined);
  }
}
