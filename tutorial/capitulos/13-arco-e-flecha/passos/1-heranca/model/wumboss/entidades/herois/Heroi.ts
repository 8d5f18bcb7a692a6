import type { Entidade } from '../../../nucleo/Entidade';
import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import { Criatura } from '../../Criatura';
import type { Bonus, Item } from '../../Item';
import { nome } from '../../meuNome';
import type { Submundo } from '../../Submundo';

/** Quem caiu no buraco. Sozinho, é fraco: a força dele vem do que carrega. */
export class Heroi extends Criatura {
  static readonly ficha: Ficha = {
    id: 'heroi',
    nome,
    descricao: 'Caiu no buraco só com uma faquinha, e aguenta bastante pancada.',
    simbolo: '@',
    emoji: '🤠',
  };

  /** Distingue o herói das outras peças do jogo. */
  readonly categoria = 'heroi';
  readonly vidaMaxima: number = 10;
  readonly ataque: number = 2;
  readonly defesa: number = 1;
  /** Contra uma defesa alta, o golpe dele não faz nada. */
  protected readonly danoMinimo = 0;
  /** O que ele carrega, na ordem em que pegou. */
  mochila: readonly Item[] = [];

  /** Valem os itens da mochila. */
  override bonusDe(atributo: keyof Bonus): number {
    return this.mochila.reduce((soma, { bonus }) => soma + (bonus[atributo] ?? 0), 0);
  }

  /** O item deste tipo que está na mochila, se houver. */
  procurar(tipo: string): Item | undefined {
    return this.mochila.find((item) => item.tipo === tipo);
  }

  /** Põe um item na mochila. Duas armaduras não protegem mais que uma. */
  guardar(item: Item): void {
    const igual = this.procurar(item.tipo);
    if (!igual) this.mochila = [...this.mochila, item];
  }

  /** Anda, e pega o que houver no chão. */
  override andar(para: Posicao, jogo: Submundo): void {
    super.andar(para, jogo);
    for (const item of jogo.sala.celula(this.posicao).itens) {
      jogo.sala.retirar(item);
      jogo.anunciar('pegou', { item });
      item.aoSerPego(this, jogo);
    }
  }

  /** É o fim da partida. */
  protected morrer(_causa: Entidade, jogo: Submundo): void {
    jogo.terminar('derrota');
  }
}
