import type { Container, ContainerModule } from 'inversify';
import mitt from 'mitt';
import type { Sessao } from '../../controller/Sessao';
import { ajustesDe, opcoesDe } from '../../controller/wumboss/ajustes';
import type { OpcoesDaPartida } from '../../model/wumboss/OpcoesDaPartida';
import type { Submundo } from '../../model/wumboss/Submundo';
import { Cartoes } from '../../view/comum/cartoes/Cartoes';
import { Mesa } from '../Mesa';
import { cartucho as wumboss } from '../wumboss/cartucho';
import { Menus } from './Menus';
import { moduloDaCena } from './moduloDaCena';
import { moduloDaEntrada, moduloDosPaineis } from './moduloDaPagina';
import { novaSemente } from './novaSemente';

/** O que acontece com a página. É por aqui que os menus e as extensões a acompanham. */
export type EventosDaPagina = {
  /** Uma partida para jogar começou. */
  comecou: Mesa<Submundo>;
  /** A tela de título apareceu, com esta partida de enfeite ao fundo. */
  titulo: Mesa<Submundo>;
  /** A mesa que estava na tela vai ser desmontada. */
  encerrou: Mesa<Submundo>;
  /** A tela passou a ser de outro jogo, que tem este trecho de endereço. */
  cedeu: string;
};

/** A página do jogo. Ela mostra uma mesa de cada vez, e sabe trocar uma pela outra. */
export class Pagina implements Sessao {
  /** Avisa de cada troca de mesa. */
  readonly eventos = mitt<EventosDaPagina>();
  /** O que os cartões oferecem. */
  readonly menus = new Menus();
  /** Os módulos que entram em cada partida jogada. As extensões acrescentam os seus. */
  readonly modulos: ContainerModule[] = [moduloDosPaineis, moduloDaEntrada];
  /** Os módulos que servem a qualquer jogo, e não só ao Wumboss, como o do botão de som. */
  readonly comuns: ContainerModule[] = [];
  /** Os cartões que aparecem por cima do jogo. */
  readonly cartoes: Cartoes;
  /** Se a página está dentro do editor de mapas, só para experimentar um. */
  readonly ensaio = window.parent !== window && location.hash === '#ensaio';
  /** Abre a caverna que um endereço pede. Quem guarda partidas troca isto, para continuar a sua. */
  visitar = (opcoes: OpcoesDaPartida): void => this.jogar(opcoes);
  /** Abre um endereço que não é do Wumboss, e diz se era o caso. Quem traz outros jogos troca isto. */
  desviar: (trecho: string) => boolean = () => false;
  private mesa: Mesa<Submundo> | undefined;

  /** @param raiz - O contêiner com o que dura mais que uma partida. */
  constructor(readonly raiz: Container) {
    this.cartoes = raiz.get(Cartoes);
  }

  /** Abre uma partida. Se as opções não servem, lança o erro e deixa na tela a que já estava. */
  jogar(opcoes: OpcoesDaPartida, ...extras: ContainerModule[]): void {
    const modulos = [...extras, moduloDaCena, ...this.modulos, ...this.comuns];
    const mesa = new Mesa(this.raiz, wumboss, ajustesDe(opcoes), this, ...modulos);
    this.mostrar(mesa, 'partida');
    this.eventos.emit('comecou', mesa);
  }

  /** Volta ao começo da mesma caverna. */
  recomecar(): void {
    if (this.mesa) this.jogar(opcoesDe(this.mesa.ajustes));
  }

  /** Vai para a tela de título. */
  sair(): void {
    const opcoes = { semente: novaSemente(), modo: 'classico' };
    const mesa = new Mesa(this.raiz, wumboss, ajustesDe(opcoes), this, moduloDaCena);
    this.mostrar(mesa, 'titulo');
    this.eventos.emit('titulo', mesa);
  }

  /** Desmonta a mesa atual e começa outra no lugar. O nome da `tela` diz ao CSS o que mostrar. */
  mostrar(mesa: Mesa<Submundo>, tela: string): void {
    this.trocar(mesa, tela);
    mesa.comecar();
  }

  /** Desmonta a mesa atual e deixa a tela para outro jogo, que mora neste trecho de endereço. */
  ceder(tela: string, trecho: string): void {
    this.trocar(undefined, tela);
    this.eventos.emit('cedeu', trecho);
  }

  private trocar(mesa: Mesa<Submundo> | undefined, tela: string): void {
    if (this.mesa) this.eventos.emit('encerrou', this.mesa);
    this.mesa?.encerrar();
    this.mesa = mesa;
    document.body.dataset.tela = tela;
  }
}
