import type { Direcao } from '../grade/Direcao';
import { Entidade } from '../nucleo/Entidade';
import type { Posicao } from '../nucleo/Posicao';
import type { PacGo } from './PacGo';

/** Quem anda pelo labirinto: um jogador ou um fantasma. */
export abstract class Personagem extends Entidade {
  /** A casa em que começou, e para onde volta. */
  inicio: Posicao = { x: 0, y: 0 };
  /** Para onde está indo. Antes do primeiro passo, para lugar nenhum. */
  rumo: Direcao | undefined;

  /** Se está no labirinto agora. */
  abstract get presente(): boolean;

  /** Quantos tiques leva para atravessar uma casa. */
  abstract get tiquesPorPasso(): number;

  /** Vai para a casa ao lado, sem perguntar se pode. */
  protected darPasso(direcao: Direcao, jogo: PacGo): void {
    this.rumo = direcao;
    this.posicao = jogo.labirinto.aoLado(this.posicao, direcao);
  }

  /** Reaparece, sem rumo, na casa em que começou. */
  protected voltarAoInicio(): void {
    this.posicao = this.inicio;
    this.rumo = undefined;
  }
}
