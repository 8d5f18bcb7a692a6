import { anunciar, avisar, mostrarCoracoes, mostrarPlacar } from '../../view/palco';
import type { Direcao } from '../grade/Direcao';
import { vizinha } from '../grade/posicoes';
import type { Posicao } from '../nucleo/Posicao';
import type { Heroi } from './entidades/herois/Heroi';
import { passarTurno } from './regras/turno';
import type { Sala } from './Sala';

/** O jogo O Submundo de Wumboss: um herói, uma caverna e as regras que valem lá dentro. */
export class Submundo {
  heroi: Heroi;
  sala: Sala;
  /** Como está a partida. Depois da vitória ou da derrota, nada mais se mexe. */
  situacao: 'jogando' | 'vitoria' | 'derrota' = 'jogando';
  /** Quantos turnos já passaram. */
  turno = 0;
  temChave = false;
  /** A última coisa que o jogo tinha a dizer. */
  recado = '';

  constructor(heroi: Heroi, sala: Sala) {
    this.heroi = heroi;
    this.sala = sala;
    heroi.posicao = { x: 1, y: 1 };
  }

  mover(direcao: Direcao): void {
    const destino = vizinha(this.heroi.posicao, direcao);
    const inimigo = this.sala.inimigoEm(destino);
    if (inimigo !== undefined) {
      this.heroi.golpear(inimigo, this);
      passarTurno(this);
    } else if (this.sala.ehParede(destino)) {
      avisar('Ai! Uma parede.');
    } else if (this.sala.simboloEm(destino) === '>') {
      this.sair(destino);
    } else {
      this.heroi.posicao = destino;
      this.procurarChave();
      passarTurno(this);
    }
  }

  procurarChave(): void {
    if (this.sala.simboloEm(this.heroi.posicao) === 'k' && !this.temChave) {
      this.temChave = true;
      avisar('Você pegou a chave!');
    }
  }

  private sair(saida: Posicao): void {
    if (!this.temChave) {
      avisar('A grade está trancada. Onde estará a chave?');
      return;
    }
    this.heroi.posicao = saida;
    this.turno++;
    this.situacao = 'vitoria';
  }

  /** Conta algo a quem joga. */
  narrar(texto: string): void {
    this.recado = texto;
  }

  /** Decide a partida. O primeiro resultado é o que vale. */
  terminar(situacao: 'vitoria' | 'derrota'): void {
    if (this.situacao === 'jogando') this.situacao = situacao;
  }

  /** Desenha o jogo inteiro. */
  mostrar(): void {
    this.sala.mostrar(this.temChave);
    this.heroi.mostrar();
    mostrarCoracoes(this.heroi.nome, this.heroi.vida, this.heroi.vidaMaxima);
    mostrarPlacar('Turno ' + this.turno);
    if (this.recado !== '') avisar(this.recado);
    if (this.situacao === 'derrota') {
      anunciar('Fim de jogo', 'Os goblins venceram desta vez.');
    } else if (this.situacao === 'vitoria') {
      anunciar('Você escapou!', 'Foram ' + this.turno + ' turnos até a luz do dia.');
    }
  }
}
