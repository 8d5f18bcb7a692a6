import { distancia } from '../../../grade/posicoes';
import type { Entidade } from '../../../nucleo/Entidade';
import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import { Arma } from '../../Arma';
import { Criatura } from '../../Criatura';
import type { Inimigo } from '../../Inimigo';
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
  readonly defesa: number = 1;
  /** Contra uma defesa alta, o golpe dele não faz nada. */
  protected readonly danoMinimo = 0;
  /** O que ele carrega, na ordem em que pegou. */
  mochila: readonly Item[] = [];
  private tipoDaArma = '';
  turnosDeVeneno = 0;

  /** A arma que está na mão. */
  get arma(): Arma | undefined {
    const item = this.procurar(this.tipoDaArma);
    return item instanceof Arma ? item : undefined;
  }

  /** O ataque dele é o da arma. */
  get ataque(): number {
    return this.arma?.ataque ?? 0;
  }

  /** Valem os itens da mochila. */
  override bonusDe(atributo: keyof Bonus): number {
    return this.mochila.reduce((soma, { bonus }) => soma + (bonus[atributo] ?? 0), 0);
  }

  /** O item deste tipo que está na mochila, se houver. */
  procurar(tipo: string): Item | undefined {
    return this.mochila.find((item) => item.tipo === tipo);
  }

  /** Põe um item na mochila. Duas armaduras não protegem mais que uma: só as pilhas crescem. */
  guardar(item: Item): void {
    const igual = this.procurar(item.tipo);
    if (!igual) this.mochila = [...this.mochila, item];
    else if (igual.empilhavel) igual.quantidade += item.quantidade;
    if (!this.arma && item instanceof Arma) this.empunhar(item);
  }

  /** Tira da mochila uma unidade de um item. */
  gastar(tipo: string): void {
    const item = this.procurar(tipo);
    if (!item) return;
    if (item.quantidade > 1) item.quantidade--;
    else this.mochila = this.mochila.filter((outro) => outro !== item);
  }

  /** Passa a atacar com esta arma da mochila. */
  empunhar(arma: Arma): void {
    this.tipoDaArma = arma.tipo;
  }

  /** Diz se a arma na mão chega a esta casa. */
  alcanca(casa: Posicao, jogo: Submundo): boolean {
    const perto = distancia(this.posicao, casa) <= (this.arma?.alcance ?? 1);
    return perto && jogo.sala.haVistaLivre(this.posicao, casa);
  }

  /** Ataca com a arma na mão. Quem chama confere antes se ela alcança e se tem munição. */
  atacar(alvo: Inimigo, jogo: Submundo): void {
    const { arma } = this;
    if (arma?.municao) this.gastar(arma.municao);
    this.golpear(alvo, jogo);
  }

  /** Anda, e pega o que houver no chão. */
  override andar(para: Posicao, jogo: Submundo): void {
    super.andar(para, jogo);
    for (const item of jogo.sala.celula(this.posicao).itens) {
      jogo.sala.retirar(item);
      jogo.anunciar('pegou', { item, quantidade: item.quantidade });
      item.aoSerPego(this, jogo);
    }
  }

  /** É o fim da partida. */
  protected morrer(_causa: Entidade, jogo: Submundo): void {
    jogo.terminar('derrota');
  }
}
