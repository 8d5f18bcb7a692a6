import type { Direcao } from '../grade/Direcao';
import type { Ficha } from '../nucleo/Ficha';
import { Cronometro } from './Cronometro';
import type { Fantasma } from './Fantasma';
import type { Labirinto } from './Labirinto';
import type { PacGo } from './PacGo';
import { Personagem } from './Personagem';

/** Quem come as pastilhas: a capivara ou, em dupla, também o tatu. */
export class Jogador extends Personagem {
  /** Os dois têm a mesma ficha: o que os distingue é o `numero`. */
  static readonly ficha: Ficha = { id: 'jogador', nome: 'Jogador', emoji: '🐹' };

  /** Com quantas vidas começa. */
  readonly vidasNoInicio = 3;
  /** Quantas vidas ainda tem. */
  vidas = this.vidasNoInicio;
  /** Os pontos que fez. */
  pontos = 0;
  /** Enquanto corre, nenhum fantasma o pega. */
  readonly protecao = new Cronometro();
  /** A curva pedida, à espera de uma abertura. */
  curva: Direcao | undefined;
  /** Quem o pegou da última vez. */
  pegoPor: Fantasma | undefined;

  /** @param numero - 1 ou 2: é o `jogador` dos comandos. */
  constructor(readonly numero = 1) {
    super();
  }

  /** Sem vidas, ele sai do labirinto. */
  get presente(): boolean {
    return this.vidas > 0;
  }

  /** Anda uma casa em todo tique. */
  get tiquesPorPasso(): number {
    return 1;
  }

  /** Pede uma curva. Se há uma parede daquele lado, o pedido fica guardado. */
  virar(direcao: Direcao, labirinto: Labirinto): void {
    this.rumo = direcao;
  }

  /** Segue em frente, até uma parede o parar. */
  andar(jogo: PacGo): void {
    const { labirinto } = jogo;
    if (this.rumo && labirinto.livre(this.posicao, this.rumo)) this.darPasso(this.rumo, jogo);
  }

  /** Perde uma vida e, se ainda tem outra, recomeça. */
  morrer(fantasma: Fantasma): void {
    // Passo 6.
  }
}
