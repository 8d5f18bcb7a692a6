import type { Catalogo } from '../../nucleo/Catalogo';
import { ErroDeCatalogo } from '../../nucleo/erros/ErroDeCatalogo';
import type { Heroi } from '../entidades/herois/Heroi';
import type { Categoria, Peca, PecaDe } from '../Peca';

/** Cria entidades a partir de um id ou de um símbolo, sem conhecer nenhuma classe pelo nome. */
export class FabricaDeEntidade {
  /**
   * @param catalogo - As classes que ela pode usar.
   */
  constructor(readonly catalogo: Catalogo<Peca>) {}

  /** Cria a entidade que tem este id, conferindo a categoria: `criar('goblin', 'inimigo')`. */
  criar<C extends Categoria>(tipo: string, categoria: C): PecaDe<C> {
    const Classe = this.catalogo.porId(tipo);
    const peca = Classe && new Classe();
    if (peca?.categoria !== categoria) {
      throw new ErroDeCatalogo(`Não existe ${categoria} com o id "${tipo}". Confira a ficha.`);
    }
    return peca as PecaDe<C>;
  }

  /** Cria um herói, já com os itens que ele traz. */
  criarHeroi(tipo: string): Heroi {
    const heroi = this.criar(tipo, 'heroi');
    for (const item of heroi.itensIniciais) heroi.guardar(this.criar(item, 'item'));
    return heroi;
  }

  /** Cria o que um símbolo de planta pede. */
  criarPorSimbolo(simbolo: string): Peca | undefined {
    const Classe = this.catalogo.porSimbolo(simbolo);
    if (!Classe) throw new ErroDeCatalogo(`Nenhuma entidade tem o símbolo "${simbolo}".`);
    return new Classe();
  }
}
