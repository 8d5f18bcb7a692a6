import type { Catalogo } from '../../model/nucleo/Catalogo';
import { Chao } from '../../model/wumboss/entidades/terrenos/Chao';
import type { Peca } from '../../model/wumboss/Peca';
import { MARCAS } from '../../model/wumboss/Planta';

/** O que cada símbolo de uma sala quer dizer. Vem do catálogo: uma entidade nova já entra aqui. */
export class Legenda {
  /** Tudo o que pode ser escrito em uma casa. */
  readonly simbolos: readonly string[];
  private readonly pecas = new Map<string, Peca>();

  /**
   * @param catalogo - As entidades do jogo.
   * @param proprios - Os símbolos que uma sala de aventura inventa, ou a que dá outro sentido.
   */
  constructor(catalogo: Catalogo<Peca>, proprios: ReadonlyMap<string, Peca> = new Map()) {
    for (const peca of catalogo.exemplares) {
      const { simbolo } = peca.ficha;
      const cabeNaSala = peca.categoria !== 'heroi' && peca.categoria !== 'efeito';
      if (simbolo && cabeNaSala) this.pecas.set(simbolo, peca);
    }
    for (const [simbolo, peca] of proprios) this.pecas.set(simbolo, peca);
    this.simbolos = [...this.pecas.keys(), ...Object.values(MARCAS)].sort();
  }

  /** O símbolo que o texto quer dizer: ele mesmo, ou a mesma letra em maiúscula ou minúscula. */
  reconhecer(texto: string): string | undefined {
    const formas = [texto, texto.toLowerCase(), texto.toUpperCase()];
    return formas.find((forma) => this.simbolos.includes(forma));
  }

  /** A entidade que tem este símbolo, só para consulta. As marcas não têm. */
  peca(simbolo: string): Peca | undefined {
    return this.pecas.get(simbolo);
  }

  /** O nome da entidade que tem este símbolo. As marcas não têm. */
  nome(simbolo: string): string | undefined {
    return this.pecas.get(simbolo)?.ficha.nome;
  }

  /** Diz se o símbolo serve para fechar a sala. */
  ehParede(simbolo: string): boolean {
    const peca = this.pecas.get(simbolo);
    return peca?.categoria === 'terreno' && peca.solido;
  }

  /** Diz se o herói pode começar em uma casa com este símbolo. */
  recebeOHeroi(simbolo: string): boolean {
    return simbolo === MARCAS.inicio || this.pecas.get(simbolo) instanceof Chao;
  }
}
