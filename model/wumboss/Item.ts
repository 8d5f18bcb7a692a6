import type { ResumoDeEntidade } from '../nucleo/Jogo';
import type { Sorteio } from '../nucleo/Sorteio';
import type { Celula } from './Celula';
import type { Heroi } from './entidades/herois/Heroi';
import { Modificador } from './Modificador';
import type { Parametro } from './Parametro';
import type { Submundo } from './Submundo';

/** Algo que o herói pega do chão ao passar por cima. O bônus vale enquanto estiver na mochila. */
export abstract class Item extends Modificador {
  /** Distingue os itens das outras peças do jogo. */
  readonly categoria = 'item';
  /** O comando que o usa. Sem verbo, o item age sozinho. */
  readonly verbo: 'equipar' | 'beber' | 'usar' | undefined = undefined;
  /** O que se mira ao usá-lo: `DIRECAO`, `CASA` ou `ALVO`. Sem isto, nada. */
  readonly tipoDeAlvo: Parametro | undefined = undefined;
  /** Quantos turnos gasta usá-lo. */
  readonly turnosDeUso: number = 0;
  /** Se vários se juntam em uma pilha. Dos outros itens, o herói só leva um de cada. */
  readonly empilhavel: boolean = false;
  /** Quanto de ataque ele dá ao ser usado. É com isto que o jogo diz o que fere cada inimigo. */
  readonly reforco: number = 0;
  /** Se mostra a planta da caverna, e o terreno e os itens das salas visitadas. */
  readonly revelaACaverna: boolean = false;
  /** Quantos há na pilha. */
  quantidade = 1;

  /** Por que este item não pode ser usado agora; `undefined` se pode. */
  impedimento(_heroi: Heroi): string | undefined {
    return undefined;
  }

  /** Quantos turnos faltam para ele poder ser usado de novo. */
  get turnosDeEspera(): number {
    return 0;
  }

  /** Fica em cima de uma célula. Quem chama é a `Sala`. */
  ocuparCelula(celula: Celula): void {
    celula.itens = [...celula.itens, this];
  }

  /** Como ele aparece para outros programas. */
  resumirParaFora(): ResumoDeEntidade {
    return { tipo: this.tipo, ...this.posicao, quantidade: this.quantidade };
  }

  /** Gancho: a fábrica acaba de criá-lo. */
  aoSerCriado(_sorteio: Sorteio): void {}

  /** Gancho: o herói o tirou do chão. O normal é ir para a mochila. */
  aoSerPego(heroi: Heroi, _jogo: Submundo): void {
    heroi.guardar(this);
  }

  /** Gancho: quem joga deu o comando do {@link Item.verbo}, mirando no alvo, se ele pede um. */
  usar(_heroi: Heroi, _jogo: Submundo, _alvo?: unknown): void {}
}
