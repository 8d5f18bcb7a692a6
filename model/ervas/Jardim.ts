import { Grade } from '../grade/Grade';
import type { Catalogo } from '../nucleo/Catalogo';
import type { Posicao } from '../nucleo/Posicao';
import { ehParede, medir, type Mapa } from './Mapa';
import type { Papel, Peca } from './Peca';

/** O tabuleiro: sabe onde estão as paredes e as peças, mas não conhece as regras. */
export class Jardim {
  /** As peças em jogo, na ordem de leitura do mapa. */
  readonly pecas = new Set<Peca>();
  /** Quem está em cada casa. Sem isto, cada nuvem teria de perguntar a todas as outras. */
  private readonly casas: Grade<Peca[]>;

  /**
   * @param mapa - O desenho, já conferido pelo leitor.
   * @param catalogo - De onde vem a classe de cada símbolo.
   */
  constructor(
    readonly mapa: Mapa,
    catalogo: Catalogo<Peca>,
  ) {
    const { largura, altura } = medir(mapa);
    this.casas = new Grade(largura, altura, (posicao) => {
      const Classe = catalogo.porSimbolo(mapa[posicao.y]?.[posicao.x] ?? '');
      if (!Classe) return [];
      const peca = new Classe();
      peca.id = this.pecas.size + 1;
      peca.posicao = posicao;
      this.pecas.add(peca);
      return [peca];
    });
  }

  /** Quantas colunas. */
  get largura(): number {
    return this.casas.largura;
  }

  /** Quantas linhas. */
  get altura(): number {
    return this.casas.altura;
  }

  /** Diz se há parede nesta casa. */
  temParede(casa: Posicao): boolean {
    return ehParede(this.mapa, casa);
  }

  /** As peças que estão nesta casa. A lista é uma cópia: dá para mexer nelas ao percorrê-la. */
  pecasEm(casa: Posicao): Peca[] {
    return [...(this.casas.em(casa) ?? [])];
  }

  /** As peças que fazem este papel. */
  pecasCom(papel: Papel): Peca[] {
    return [...this.pecas].filter((peca) => peca.papel === papel);
  }

  /** Leva uma peça para outra casa, sem perguntar se pode. */
  mover(peca: Peca, destino: Posicao): void {
    this.levantar(peca);
    peca.posicao = destino;
    this.casas.em(destino)?.push(peca);
  }

  /** Tira uma peça do jogo. */
  retirar(peca: Peca): void {
    this.levantar(peca);
    this.pecas.delete(peca);
  }

  private levantar(peca: Peca): void {
    const casa = this.casas.em(peca.posicao);
    if (casa?.includes(peca)) casa.splice(casa.indexOf(peca), 1);
  }
}
