import {
  anunciar,
  avisar,
  desenhar,
  escrever,
  mostrarCoracoes,
  mostrarPlacar,
} from '../../view/palco';
import type { Heroi } from './entidades/herois/Heroi';
import { Chave } from './entidades/itens/Chave';
import type { Sala } from './Sala';

/** O jogo O Submundo de Wumboss: um herói, uma caverna e as regras que valem lá dentro. */
export class Submundo {
  heroi: Heroi;
  sala: Sala;
  /** Como está a partida. Depois da vitória ou da derrota, nada mais se mexe. */
  situacao: 'jogando' | 'vitoria' | 'derrota' = 'jogando';
  /** Quantos turnos já passaram. */
  turno = 0;
  /** A última coisa que o jogo tinha a dizer. */
  recado = '';

  constructor(heroi: Heroi, sala: Sala) {
    this.heroi = heroi;
    this.sala = sala;
    heroi.posicao = { x: 1, y: 1 };
  }

  procurarChave(): void {
    if (this.sala.simboloEm(this.heroi.posicao) === 'k' && !this.heroi.procurar('chave')) {
      this.heroi.guardar(new Chave());
      avisar('Você pegou a chave!');
    }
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
    this.sala.mostrar(this.heroi.procurar('chave') !== undefined);
    this.heroi.mostrar();
    this.mostrarMochila();
    mostrarCoracoes(this.heroi.ficha.nome, this.heroi.vida, this.heroi.vidaMaxima);
    mostrarPlacar(`Defesa ${this.heroi.defesaTotal}`);
    if (this.recado !== '') avisar(this.recado);
    if (this.situacao === 'derrota') {
      anunciar('Fim de jogo', 'Os monstros venceram desta vez.');
    } else if (this.situacao === 'vitoria') {
      anunciar('Você escapou!', 'Foram ' + this.turno + ' turnos até a luz do dia.');
    }
  }

  /** A parede de baixo serve de prateleira. */
  private mostrarMochila(): void {
    const linha = this.sala.planta.length - 1;
    escrever('Mochila:', 1, linha);
    this.heroi.mochila.forEach((item, i) => desenhar(item.tipo, 3 + i, linha));
  }
}
