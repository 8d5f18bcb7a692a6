import { OPOSTA, type Direcao } from '../grade/Direcao';
import type { Posicao } from '../nucleo/Posicao';
import { Cronometro, SEGUNDO } from './Cronometro';
import type { Jogador } from './Jogador';
import { melhor } from './melhor';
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
  private readonly espera = new Cronometro();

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
    if (this.estado !== 'perigoso') return;
    this.estado = 'assustado';
    // Quem esquece de onde veio pode dar meia-volta.
    this.rumo = undefined;
  }

  /** O efeito do cogumelo acabou. */
  acalmar(): void {
    if (this.estado === 'assustado') this.estado = 'perigoso';
  }

  /** Um jogador o alcançou durante o susto. */
  serComido(): void {
    this.estado = 'comido';
    this.volta.ligar(10 * SEGUNDO);
  }

  /** Faz andar os cronômetros dele. É chamado no começo de todo tique. */
  passarTempo(jogo: PacGo): void {
    this.espera.passar();
    if (this.volta.passar()) this.renascer(jogo);
  }

  /** Dá um passo, se já está na hora. */
  andar(jogo: PacGo): void {
    if (!this.presente || this.espera.correndo) return;
    const direcao = this.escolherDirecao(jogo);
    if (direcao) this.darPasso(direcao, jogo);
    this.espera.ligar(this.tiquesPorPasso);
  }

  private renascer(jogo: PacGo): void {
    this.estado = jogo.poder.correndo ? 'assustado' : 'perigoso';
    this.voltarAoInicio();
    // Um instante parado, para que quem joga o veja chegar.
    this.espera.ligar(SEGUNDO / 2);
    jogo.anunciar('renasceu', { fantasma: this });
  }

  private escolherDirecao(jogo: PacGo): Direcao | undefined {
    const { labirinto, sorteio } = jogo;
    const saidas = labirinto.saidas(this.posicao);
    const emFrente = saidas.filter((saida) => OPOSTA[saida] !== this.rumo);
    // Ele só dá meia-volta em um beco.
    if (emFrente.length === 0) return saidas[0];

    const presa = jogo.nivel === 'dificil' ? jogo.presaDe(this) : undefined;
    const alvo = presa && this.escolherAlvo(presa, jogo);
    if (!alvo) return sorteio.escolher(emFrente);

    return melhor(sorteio.embaralhar(emFrente), (saida) => {
      const passos = labirinto.passos(labirinto.aoLado(this.posicao, saida), alvo);
      return -passos;
    });
  }
}
