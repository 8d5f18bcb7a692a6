import { caminhoAteAchar } from '../grade/caminhos';
import type { Grade } from '../grade/Grade';
import { haLinhaDeVisao } from '../grade/linhaDeVisao';
import type { Posicao } from '../nucleo/Posicao';
import { Vigia } from '../nucleo/Vigia';
import type { Celula } from './Celula';
import type { Criatura } from './Criatura';
import { Passagem } from './entidades/terrenos/Passagem';
import { Saida } from './entidades/terrenos/Saida';
import type { Habitante } from './Habitante';
import { Inimigo } from './Inimigo';
import { Item } from './Item';
import type { Ocupante } from './Peca';
import { Personagem } from './Personagem';
import { examinarSala } from './regras/exame';
import type { Terreno } from './Terreno';

/** Um cômodo da caverna. Fica como o herói o deixou. */
export class Sala {
  /** O lugar dela na planta da caverna, contado em salas. */
  lugar: Posicao = { x: 0, y: 0 };
  /** Se o herói já esteve aqui. */
  visitada = false;
  /** Ela nasce antes do jogo, e por isso tem o seu. O que ele anota é dito quando o herói chega. */
  readonly vigia = new Vigia();
  // As células já sabem quem está nelas; a lista poupa percorrer a sala inteira a cada turno.
  private lista: readonly Ocupante[];

  /**
   * @param numero - O número dela na caverna, a partir de 1.
   * @param nome - O nome que aparece na tela.
   * @param celulas - As casas, com as paredes em volta.
   */
  constructor(
    readonly numero: number,
    readonly nome: string,
    readonly celulas: Grade<Celula>,
  ) {
    this.lista = celulas.valores.flatMap<Ocupante>(({ criatura, itens }) =>
      criatura ? [...itens, criatura] : itens,
    );
    this.avisarTerrenos();
    examinarSala(this);
  }

  /** Tudo o que está em cima do terreno. */
  get ocupantes(): readonly Ocupante[] {
    return this.lista;
  }

  /** Todas as criaturas, menos o herói. */
  get personagens(): (Inimigo | Habitante)[] {
    return this.lista.filter((ocupante) => ocupante instanceof Personagem);
  }

  /** Quem está contra o herói agora, seja de que classe for. É o que conta para a vitória. */
  get hostis(): Personagem[] {
    return this.personagens.filter(({ faccao }) => faccao === 'hostil');
  }

  /** Os inimigos vivos que não mudaram de lado. */
  get inimigos(): Inimigo[] {
    return this.hostis.filter((hostil) => hostil instanceof Inimigo);
  }

  /** Os itens caídos no chão. */
  get itens(): Item[] {
    return this.lista.filter((ocupante) => ocupante instanceof Item);
  }

  /** O terreno de cada casa, em ordem de leitura. */
  get terrenos(): Terreno[] {
    return this.celulas.valores.map(({ terreno }) => terreno);
  }

  /** As portas que levam a outras salas. */
  get passagens(): Passagem[] {
    return this.terrenos.filter((terreno) => terreno instanceof Passagem);
  }

  /** As escadas para fora do Submundo. */
  get saidas(): Saida[] {
    return this.terrenos.filter((terreno) => terreno instanceof Saida);
  }

  /** A célula de uma posição que se sabe estar na sala. Na dúvida, use `celulas.em`. */
  celula(posicao: Posicao): Celula {
    const celula = this.celulas.em(posicao);
    if (!celula) throw new RangeError(`A casa (${posicao.x}, ${posicao.y}) fica fora da sala.`);
    return celula;
  }

  /** Diz se não há parede entre duas casas. */
  haVistaLivre(a: Posicao, b: Posicao): boolean {
    return haLinhaDeVisao(a, b, (casa) => this.celula(casa).terreno.solido);
  }

  /** A casa livre mais próxima, que pode ser a própria; `undefined` se a sala está lotada. */
  casaLivrePertoDe(posicao: Posicao): Posicao | undefined {
    const aberta = (casa: Posicao): boolean => !this.celula(casa).terreno.solido;
    const livre = (casa: Posicao): boolean => this.celula(casa).livre;
    if (livre(posicao)) return posicao;
    return caminhoAteAchar(this.celulas, posicao, aberta, livre)?.at(-1);
  }

  /** Põe uma criatura ou um item na sala. */
  colocar(ocupante: Criatura | Item, posicao: Posicao): void {
    ocupante.ocuparCelula(this.celula(posicao));
    ocupante.posicao = posicao;
    this.lista = [...this.lista, ocupante as Ocupante];
  }

  /** Tira uma criatura ou um item da sala. */
  retirar(ocupante: Criatura | Item): void {
    const celula = this.celula(ocupante.posicao);
    if (celula.criatura === ocupante) celula.criatura = undefined;
    else celula.itens = celula.itens.filter((item) => item !== ocupante);
    this.lista = this.lista.filter((outro) => outro !== ocupante);
  }

  /** Troca uma criatura de casa. */
  mover(criatura: Criatura, posicao: Posicao): void {
    const origem = this.celula(criatura.posicao);
    this.celula(posicao).receberCriatura(criatura);
    origem.criatura = undefined;
    criatura.posicao = posicao;
  }

  /** Conta a todos os terrenos que a sala mudou. */
  avisarTerrenos(): void {
    for (const { terreno } of this.celulas.valores) {
      this.vigia.tentar(terreno, 'aoMudarASala', () => terreno.aoMudarASala(this));
    }
  }
}
