import mitt from 'mitt';
import type { Posicao } from '../../model/nucleo/Posicao';
import { pintar, simboloEm, type Mapa } from './Mapa';
import type { Prancheta } from './Prancheta';
import { reta } from '../bancada/pintura/reta';
import { mancha, retangulo } from './tracos';

/** As ferramentas, com os seus nomes. A mão não pinta: arrasta o mapa que não cabe na tela. */
export const FERRAMENTAS = {
  lapis: 'Lápis',
  retangulo: 'Retângulo',
  balde: 'Balde',
  gotas: 'Conta-gotas',
  mao: 'Mão',
  porta: 'Porta',
  fio: 'Fio',
} as const;

/** O id de uma ferramenta. */
export type Ferramenta = keyof typeof FERRAMENTAS;

/** Só existem em uma aventura. Não deixam traço: o pincel só conta em que casa tocaram. */
const DE_LIGAR: readonly Ferramenta[] = ['porta', 'fio'];
const DE_PINTAR: readonly Ferramenta[] = ['lapis', 'retangulo', 'balde'];

interface Traco {
  readonly simbolo: string;
  readonly inicio: Posicao;
  fim: Posicao;
  previa: Mapa;
}

/** A ferramenta, a peça e o traço em andamento. Mouse, dedo e teclado usam os mesmos três gestos. */
export class Pincel {
  /** `escolheu`: mudou a ferramenta ou a peça. `riscou`: mudou o traço. `tocou`: a porta ou o fio. */
  readonly eventos = mitt<{ escolheu: undefined; riscou: undefined; tocou: Posicao }>();
  /** A ferramenta escolhida. */
  ferramenta: Ferramenta = 'lapis';
  /** O símbolo da peça escolhida. */
  simbolo: string;
  private anterior: Ferramenta = 'lapis';
  private traco: Traco | undefined;

  /** @param prancheta - Onde os traços vão parar. */
  constructor(readonly prancheta: Prancheta) {
    let { jogo } = prancheta.mapa;
    this.simbolo = jogo.parede;
    prancheta.eventos.on('mudou', () => {
      this.traco = undefined;
      // Uma criação pode ter saído do laboratório, e da paleta.
      if (jogo === prancheta.mapa.jogo && jogo.pecas.has(this.simbolo)) return;
      jogo = prancheta.mapa.jogo;
      this.pegar(jogo.parede);
    });
  }

  /** O mapa como ficará se o traço terminar agora. */
  get mapa(): Mapa {
    return this.traco?.previa ?? this.prancheta.mapa;
  }

  /** Se há um traço começado. */
  get riscando(): boolean {
    return this.traco !== undefined;
  }

  /** Se a ferramenta é a porta ou o fio. */
  get liga(): boolean {
    return DE_LIGAR.includes(this.ferramenta);
  }

  /** As ferramentas que servem ao mapa aberto. */
  get ferramentas(): Ferramenta[] {
    const todas = Object.keys(FERRAMENTAS) as Ferramenta[];
    return todas.filter((uma) => this.mapa.aventura || !DE_LIGAR.includes(uma));
  }

  /** Troca de ferramenta. */
  usar(ferramenta: Ferramenta): void {
    this.cancelar();
    if (DE_PINTAR.includes(ferramenta)) this.anterior = ferramenta;
    this.ferramenta = ferramenta;
    this.eventos.emit('escolheu');
  }

  /** Troca de peça. Quem escolhe uma peça quer pintar, e por isso volta a uma ferramenta que pinta. */
  pegar(simbolo: string): void {
    if (!this.mapa.jogo.pecas.get(simbolo)?.grupo) return;
    this.simbolo = simbolo;
    this.usar(this.anterior);
  }

  /** Põe um símbolo em uma casa só, seja qual for a ferramenta. */
  carimbar(casa: Posicao, simbolo: string): void {
    this.prancheta.mudar(pintar(this.prancheta.mapa, [casa], simbolo));
  }

  /** Encosta a ferramenta em uma casa. */
  comecar(casa: Posicao, simbolo = this.simbolo): void {
    const { mapa } = this.prancheta;
    if (this.ferramenta === 'mao') return;
    if (this.liga) return this.eventos.emit('tocou', casa);
    if (this.ferramenta === 'gotas') return this.pegar(simboloEm(mapa.linhas, casa) ?? '');
    const enche = this.ferramenta === 'balde' && !mapa.jogo.unicos.includes(simbolo);
    const previa = pintar(mapa, enche ? mancha(mapa.linhas, casa) : [casa], simbolo);
    this.traco = { simbolo, inicio: casa, fim: casa, previa };
    this.eventos.emit('riscou');
  }

  /** Leva o traço até outra casa. */
  arrastar(casa: Posicao): void {
    const { traco } = this;
    if (!traco || this.ferramenta === 'balde') return;
    const { mapa } = this.prancheta;
    // Uma peça única só passeia: se fosse pintando, apagaria tudo por onde passasse.
    if (mapa.jogo.unicos.includes(traco.simbolo))
      traco.previa = pintar(mapa, [casa], traco.simbolo);
    else if (this.ferramenta === 'lapis') {
      traco.previa = pintar(traco.previa, reta(traco.fim, casa), traco.simbolo);
    } else traco.previa = pintar(mapa, retangulo(traco.inicio, casa), traco.simbolo);
    traco.fim = casa;
    this.eventos.emit('riscou');
  }

  /** Termina o traço, que vira um passo só do histórico. */
  soltar(): void {
    if (this.traco) this.prancheta.mudar(this.traco.previa);
    this.cancelar();
  }

  /** Desiste do traço. */
  cancelar(): void {
    if (!this.traco) return;
    this.traco = undefined;
    this.eventos.emit('riscou');
  }
}
