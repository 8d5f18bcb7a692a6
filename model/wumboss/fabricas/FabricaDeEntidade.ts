import type { Catalogo } from '../../nucleo/Catalogo';
import { ErroDeCatalogo } from '../../nucleo/erros/ErroDeCatalogo';
import type { Sorteio } from '../../nucleo/Sorteio';
import { Vigia } from '../../nucleo/Vigia';
import type { Heroi } from '../entidades/herois/Heroi';
import { Habitante } from '../Habitante';
import type { Categoria, Peca, PecaDe } from '../Peca';
import { MARCAS } from '../Planta';
import { examinarHeroi } from '../regras/exame';
import { Terreno } from '../Terreno';
import type { Etapa } from './Etapa';

/** Quantas vezes refazer o sorteio de um inimigo que o herói ainda não teria como ferir. */
const NOVAS_TENTATIVAS = 2;

/** Cria entidades a partir de um id ou de um símbolo, sem conhecer nenhuma classe pelo nome. */
export class FabricaDeEntidade {
  /** O último número dado a uma entidade. */
  ultimoId = 0;
  /** Quem chama os ganchos das entidades desta partida. */
  readonly vigia = new Vigia();

  /**
   * @param catalogo - As classes que ela pode usar.
   * @param sorteio - O acaso da partida.
   */
  constructor(
    readonly catalogo: Catalogo<Peca>,
    private readonly sorteio: Sorteio,
  ) {}

  /** Cria a entidade que tem este id, conferindo a categoria: `criar('goblin', 'inimigo')`. */
  criar<C extends Categoria>(tipo: string, categoria: C): PecaDe<C> {
    const Classe = this.catalogo.porId(tipo);
    const peca = Classe && new Classe();
    if (peca?.categoria !== categoria) {
      throw new ErroDeCatalogo(`Não existe ${categoria} com o id "${tipo}". Confira a ficha.`);
    }
    return this.preparar(peca) as PecaDe<C>;
  }

  /** Cria um herói, já com os itens que ele traz. */
  criarHeroi(tipo: string): Heroi {
    const heroi = this.criar(tipo, 'heroi');
    for (const item of heroi.itensIniciais) heroi.guardar(this.criar(item, 'item'));
    return examinarHeroi(heroi, this.vigia);
  }

  /** Cria o que um símbolo de planta pede. Uma vaga pode ficar vazia, se nada puder ser sorteado. */
  criarPorSimbolo(simbolo: string, etapa: Etapa): Peca | undefined {
    if (simbolo === MARCAS.inicio) return undefined;
    if (simbolo === MARCAS.item) return this.sortear('item', etapa);
    if (simbolo === MARCAS.inimigo) return this.sortear('inimigo', etapa);

    const Classe = this.catalogo.porSimbolo(simbolo);
    if (!Classe) throw new ErroDeCatalogo(`Nenhuma entidade tem o símbolo "${simbolo}".`);
    const peca = new Classe();
    // Quem ainda não pode aparecer nesta altura da caverna cede o lugar a outro.
    const cedo = etapa.profundidade < (Classe.ficha.primeiraSala ?? 1);
    return cedo ? this.sortear(peca.categoria, etapa) : this.preparar(peca);
  }

  /** Sorteia uma entidade da categoria, pela `frequencia` das fichas. */
  sortear(categoria: Categoria, etapa: Etapa): Peca | undefined {
    const candidatas = this.catalogo.exemplares.filter((peca) => {
      const { modo = etapa.modo, primeiraSala = 1 } = peca.ficha;
      return (
        vagaDe(peca) === categoria && modo === etapa.modo && primeiraSala <= etapa.profundidade
      );
    });
    const tirar = (): Peca | undefined =>
      this.sorteio.escolherComPeso(candidatas, ({ ficha }) => ficha.frequencia ?? 0);
    const ehDuro = (inimigo: PecaDe<'inimigo'>): boolean | undefined =>
      this.vigia.tentar(inimigo, 'defesa', () => inimigo.defesa >= etapa.ataque);

    let sorteada = tirar();
    for (let tentativa = 0; tentativa < NOVAS_TENTATIVAS; tentativa++) {
      if (sorteada?.categoria === 'inimigo' && ehDuro(sorteada)) sorteada = tirar();
    }
    return sorteada && this.criar(sorteada.tipo, sorteada.categoria);
  }

  private preparar(peca: Peca): Peca {
    // Terreno não sai do lugar: a posição já diz qual é qual.
    if (peca.categoria !== 'terreno') peca.id = ++this.ultimoId;
    if (peca.categoria === 'item') {
      this.vigia.tentar(peca, 'aoSerCriado', () => peca.aoSerCriado(this.sorteio));
    }
    return peca;
  }
}

/** Um habitante, e um terreno em que se pode pisar, disputam as vagas dos itens. */
function vagaDe(peca: Peca): Categoria {
  const deItem = peca instanceof Habitante || (peca instanceof Terreno && !peca.solido);
  return deItem ? 'item' : peca.categoria;
}
