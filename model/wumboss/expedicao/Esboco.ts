import { alcancaveis } from '../../grade/caminhos';
import { Grade, type Tamanho } from '../../grade/Grade';
import { vizinhas } from '../../grade/posicoes';
import type { Catalogo } from '../../nucleo/Catalogo';
import type { Posicao } from '../../nucleo/Posicao';
import type { Peca } from '../Peca';
import type { Planta } from '../Planta';

/** Aquilo por onde um caminho seguro não passa. */
const OBSTACULOS = new Set(['parede', 'veneno', 'poco', 'revoada', 'saida']);

/** O rascunho de uma planta. Cada casa guarda o id de uma entidade, ou uma vaga (`?` ou `!`). */
export class Esboco implements Tamanho {
  private readonly casas: Grade<{ readonly posicao: Posicao; id: string }>;

  /**
   * @param largura - Quantas colunas, contando as paredes.
   * @param altura - Quantas linhas, contando as paredes.
   * @param preencher - Diz o que há em cada casa.
   */
  constructor(
    readonly largura: number,
    readonly altura: number,
    preencher: (casa: Posicao) => string,
  ) {
    this.casas = new Grade(largura, altura, (posicao) => ({ posicao, id: preencher(posicao) }));
  }

  /** As casas de chão comum, ainda sem nada. */
  get vazias(): Posicao[] {
    return this.casas.valores.filter(({ id }) => id === 'chao').map(({ posicao }) => posicao);
  }

  /** O que há em uma casa. Fora do esboço, tudo é parede. */
  em(casa: Posicao): string {
    return this.casas.em(casa)?.id ?? 'parede';
  }

  /** Diz se dá para pisar nesta casa sem risco. */
  ehFirme(casa: Posicao): boolean {
    return !OBSTACULOS.has(this.em(casa));
  }

  /** As casas a que se chega desta sem risco, das mais próximas às mais distantes. */
  trechoDe(casa: Posicao): Posicao[] {
    return alcancaveis(this, casa, (outra) => this.ehFirme(outra));
  }

  /** Põe algo em uma casa, no lugar do que havia. */
  pintar(casa: Posicao, id: string): void {
    const alvo = this.casas.em(casa);
    if (alvo) alvo.id = id;
  }

  /** Põe um obstáculo no chão, a não ser que ele parta a sala em duas. Diz se pôs. */
  obstruir(casa: Posicao, id: string): boolean {
    const aoLado = vizinhas(casa).find((outra) => this.ehFirme(outra));
    if (!aoLado || this.em(casa) !== 'chao') return false;
    this.pintar(casa, id);
    const firmes = this.casas.valores.filter((outra) => !OBSTACULOS.has(outra.id));
    if (this.trechoDe(aoLado).length === firmes.length) return true;
    this.pintar(casa, 'chao');
    return false;
  }

  /** Passa a limpo, trocando cada id pelo símbolo da ficha. */
  paraPlanta(nome: string, catalogo: Catalogo<Peca>): Planta {
    const simbolos = this.casas.valores.map(({ id }) => catalogo.porId(id)?.ficha.simbolo ?? id);
    const linhas = Array.from({ length: this.altura }, (_, y) =>
      simbolos.slice(y * this.largura, (y + 1) * this.largura).join(''),
    );
    return { nome, linhas };
  }
}
