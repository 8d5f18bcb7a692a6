import { anunciar, avisar, mostrarCoracoes, mostrarPlacar } from '../../view/palco';
import type { Direcao } from '../grade/Direcao';
import { distancia, vizinha } from '../grade/posicoes';
import type { Posicao } from '../nucleo/Posicao';
import type { Criatura } from './Criatura';
import type { Sala } from './Sala';

/** O jogo O Submundo de Wumboss: um herói, uma caverna e as regras que valem lá dentro. */
export class Submundo {
  heroi: Criatura;
  sala: Sala;
  /** Como está a partida. Depois da vitória ou da derrota, nada mais se mexe. */
  situacao: 'jogando' | 'vitoria' | 'derrota' = 'jogando';
  /** Quantos turnos já passaram. */
  turno = 0;
  temChave = false;

  constructor(heroi: Criatura, sala: Sala) {
    this.heroi = heroi;
    this.sala = sala;
  }

  mover(direcao: Direcao): void {
    if (this.situacao !== 'jogando') {
      return;
    }
    const destino = vizinha(this.heroi.posicao, direcao);
    const inimigo = this.sala.inimigoEm(destino);
    if (inimigo !== undefined) {
      this.heroi.golpear(inimigo);
      this.sala.retirarDerrotados();
      this.passarTurno();
    } else if (this.sala.ehParede(destino)) {
      avisar('Ai! Uma parede.');
    } else if (this.sala.simboloEm(destino) === '>') {
      this.sair(destino);
    } else {
      this.heroi.posicao = destino;
      this.procurarChave();
      this.passarTurno();
    }
  }

  esperar(): void {
    if (this.situacao !== 'jogando') {
      return;
    }
    this.passarTurno();
  }

  private procurarChave(): void {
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

  private passarTurno(): void {
    this.turno++;
    for (const inimigo of this.sala.inimigos) {
      if (distancia(inimigo.posicao, this.heroi.posicao) === 1) {
        inimigo.golpear(this.heroi);
      } else {
        inimigo.perseguir(this.heroi, this.sala);
      }
    }
    if (!this.heroi.viva) {
      this.situacao = 'derrota';
    }
  }

  /** Desenha o jogo inteiro. */
  mostrar(): void {
    this.sala.mostrar(this.temChave);
    this.heroi.mostrar();
    mostrarCoracoes(this.heroi.nome, this.heroi.vida, this.heroi.vidaMaxima);
    mostrarPlacar('Turno ' + this.turno);
    if (this.situacao === 'derrota') {
      anunciar('Fim de jogo', 'Os goblins venceram desta vez.');
    } else if (this.situacao === 'vitoria') {
      anunciar('Você escapou!', 'Foram ' + this.turno + ' turnos até a luz do dia.');
    }
  }
}
