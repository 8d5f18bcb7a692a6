import type { Posicao } from '../nucleo/Posicao';
import { Cronometro } from './Cronometro';
import type { Jogador } from './Jogador';
import type { PacGo } from './PacGo';
import { Personagem } from './Personagem';

/** Um fantasma está sempre em um destes estados, e só em um. */
export type EstadoDoFantasma = 'perigoso' | 'assustado' | 'comido';

/** O que todo fantasma faz. Cada subclasse só precisa dizer como caça. */
export abstract class Fantasma extends Personagem {
  /** Quanto vale comê-lo. */
  readonly pontos: number = 500;
  /** Como ele está agora. */
  estado: EstadoDoFantasma = 'perigoso';
  /** Quanto falta para ele voltar, depois de comido. */
  readonly volta = new Cronometro();

  /** Comido, ele some do labirinto. */
  get presente(): boolean {
    return this.estado !== 'comido';
  }

  /** É mais lento que o jogador, e o susto o atrasa ainda mais. */
  get tiquesPorPasso(): number {
    return this.estado === 'assustado' ? 3 : 2;
  }

  /** Para que casa ele quer ir, no nível difícil. Com `undefined`, anda ao acaso. */
  abstract escolherAlvo(presa: Jogador, jogo: PacGo): Posicao | undefined;

  /** Alguém comeu um cogumelo. */
  assustar(): void {
    // Passo 9.
  }

  /** O efeito do cogumelo acabou. */
  acalmar(): void {
    // Passo 9.
  }

  /** Um jogador o alcançou durante o susto. */
  serComido(): void {
    // Passo 10.
  }

  /** Faz andar os cronômetros dele. É chamado no começo de todo tique. */
  passarTempo(jogo: PacGo): void {
    // Passo 5.
  }

  /** Dá um passo, se já está na hora. */
  andar(jogo: PacGo): void {
    // Passo 4.
  }
}
