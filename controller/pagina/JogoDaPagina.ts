import type { Jogo } from '../../model/nucleo/Jogo';
import type { Partida } from '../../model/nucleo/Partida';
import type { Ajustes, Pedido } from '../fliperama/Ajustes';
import type { Formato } from '../fliperama/Formato';
import type { Escolhas } from '../fliperama/OpcaoDoJogo';
import type { JogoDoEndereco } from './endereco';
import type { Menu } from './Menus';
import type { Cartao } from './telas';

/** O que a página usa de uma `Mesa`. */
export interface MesaDaPagina<J extends Jogo = Jogo> {
  /** Como a partida começou. */
  readonly ajustes: Ajustes;
  /** O modelo. */
  readonly partida: Partida<J>;
  /** Liga as telas. */
  comecar(): void;
  /** Cumpre um comando em texto. */
  enviar(texto: string): void;
  /** Desliga as telas. */
  encerrar(): void;
}

/** Para que serve a mesa que está na tela. No título, ela é só um enfeite ao fundo. */
export type Tela = 'titulo' | 'partida' | 'reprise';

/**
 * O que acontece com a página: uma mesa `chegou` à tela, e ainda vai ligar as suas; ela já enfeita o
 * `titulo`; ela `comecou`, e é para jogar; quem joga `desistiu` dela, para recomeçar; ou ela se
 * `encerrou`.
 */
export type EventoDaPagina = 'chegou' | 'titulo' | 'comecou' | 'desistiu' | 'encerrou';

/** Quem desenha o cartão de cada menu. */
export interface CartoesDoJogo<M> {
  /** A primeira tela. */
  titulo(menu: Menu, mesa: M): Cartao;
  /** A história e os controles. */
  regras(menu: Menu, mesa: M): Cartao;
  /** O menu de uma partida em andamento. */
  pausa(menu: Menu, mesa: M): Cartao;
  /** A vitória ou a derrota. */
  fim(menu: Menu, mesa: M): Cartao;
}

/** O que a página precisa saber do jogo que mostra. */
export interface JogoDaPagina<M> extends JogoDoEndereco {
  /** O nome que aparece na tela. */
  readonly nome: string;
  /** O arquivo que ele abre. */
  readonly formato: Formato;
  /** Baixa o que falta para montar uma partida com estas escolhas. */
  trazer?(escolhas: Escolhas): Promise<void>;
  /** Monta uma mesa para esta tela, ou lança `ErroDeOpcao`. */
  montar(pedido: Pedido, tela: Tela): M;
  /** O cartão de cada menu. */
  readonly cartoes: CartoesDoJogo<M>;
}

/** Algo que se faz pelo teclado. */
export interface AcaoDoTeclado {
  /** Como ela aparece no cartão das teclas. */
  readonly nome: string;
  /** As teclas de fábrica. */
  readonly teclas: readonly string[];
}
