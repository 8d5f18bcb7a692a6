import { Grade } from '../../grade/Grade';
import { Celula } from '../Celula';
import type { Anotacao } from './Anotacao';
import { AnotacaoDeCampos } from './AnotacaoDeCampos';
import { AnotacaoDeCelulas } from './AnotacaoDeCelulas';
import { AnotacaoDeItens } from './AnotacaoDeItens';

/** O que uma memória divide com as que forem feitas a partir dela. */
interface Linhagem {
  readonly raizes: readonly object[];
  readonly alheio: (objeto: object) => boolean;
  /** Em que lugar da lista cada objeto foi anotado por último. */
  readonly lugares: Map<object, number>;
  /** Quantos objetos a primeira memória tinha. */
  tamanho: number;
}

/**
 * Lembra o conteúdo de alguns objetos, e de tudo a que se chega por eles, para devolvê-lo depois aos
 * **mesmos** objetos: é o padrão Memento. Não conhece nenhuma entidade, e por isso serve a todas. Só
 * não vê o que o JavaScript esconde: os campos com `#` e as variáveis presas em uma função.
 */
export class Memoria {
  private constructor(
    private readonly linhagem: Linhagem,
    private readonly anotacoes: Anotacao[],
  ) {}

  /**
   * Anota os objetos como estão agora.
   *
   * @param raizes - Por onde começar.
   * @param alheio - Diz que objetos ficam de fora, porque outra memória cuida deles.
   */
  static de(raizes: readonly object[], alheio: Linhagem['alheio'] = () => false): Memoria {
    const memoria = new Memoria({ raizes, alheio, lugares: new Map(), tamanho: 0 }, []);
    memoria.alcancar([...raizes]);
    memoria.linhagem.tamanho = memoria.anotacoes.length;
    return memoria;
  }

  /** Tudo o que ela alcançou, inclusive as classes. */
  get objetos(): object[] {
    return this.anotacoes.map(({ objeto }) => objeto);
  }

  /** A memória de agora, que só anota de novo o que mudou. Se nada mudou, é esta mesma. */
  renovar(): Memoria {
    const { linhagem, anotacoes } = this;
    const primeira = anotacoes.findIndex((anotacao) => !anotacao.confere());
    if (primeira < 0) return this;
    // Os objetos que saíram de cena continuam na lista. Quando são muitos, começa-se outra.
    if (anotacoes.length > 2 * linhagem.tamanho)
      return Memoria.de(linhagem.raizes, linhagem.alheio);

    const nova = new Memoria(linhagem, [...anotacoes]);
    const fila: object[] = [];
    for (let i = primeira; i < anotacoes.length; i++) {
      const antiga = anotacoes[i] as Anotacao;
      if (!antiga.confere()) nova.anotar(antiga.objeto, i, fila);
    }
    nova.alcancar(fila);
    return nova;
  }

  /** Leva todos os objetos de volta ao que eram. */
  devolver(): void {
    for (const anotacao of this.anotacoes) if (!anotacao.confere()) anotacao.devolver();
  }

  private alcancar(fila: object[]): void {
    const { anotacoes, linhagem } = this;
    for (const objeto of fila) {
      const lugar = linhagem.lugares.get(objeto);
      if (lugar !== undefined && anotacoes[lugar]?.objeto === objeto) continue;
      linhagem.lugares.set(objeto, anotacoes.length);
      this.anotar(objeto, anotacoes.length, fila);
    }
  }

  private anotar(objeto: object, lugar: number, fila: object[]): void {
    const anotacao = (this.anotacoes[lugar] = novaAnotacao(objeto, this.anotacoes[lugar]));
    for (const vizinho of anotacao.vizinhos())
      if (!this.linhagem.alheio(vizinho)) fila.push(vizinho);
  }
}

function novaAnotacao(objeto: object, anterior: Anotacao | undefined): Anotacao {
  if (Array.isArray(objeto) || objeto instanceof Set || objeto instanceof Map) {
    return new AnotacaoDeItens(objeto);
  }
  if (objeto instanceof Grade && objeto.valores[0] instanceof Celula) {
    return new AnotacaoDeCelulas(objeto, anterior as AnotacaoDeCelulas | undefined);
  }
  return new AnotacaoDeCampos(objeto);
}
