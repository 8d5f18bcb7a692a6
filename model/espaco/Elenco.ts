import type { Catalogo } from '../nucleo/Catalogo';
import { ErroDeCatalogo } from '../nucleo/erros/ErroDeCatalogo';
import { ErroDeOpcao } from '../nucleo/erros/ErroDeOpcao';
import { Corpo } from './Corpo';
import { Gato } from './Gato';

/** O que foi achado em `entidades/`: os gatos, e os corpos que alguém tenha inventado. */
export class Elenco {
  /** Os gatos que podem ser escolhidos. */
  readonly gatos: readonly Gato[];

  /** @param catalogo - As classes da pasta. */
  constructor(private readonly catalogo: Catalogo<Gato | Corpo>) {
    this.gatos = catalogo.exemplares.filter((entidade) => entidade instanceof Gato);
  }

  /** O gato que um jogador pediu. Se não pediu nenhum, cada jogador fica com um diferente. */
  gatoDe(jogador: number, id?: string): Gato {
    const { gatos } = this;
    const padrao = gatos.at(-jogador) ?? gatos[0];
    if (!padrao) throw new ErroDeCatalogo('Não há nenhum gato em model/espaco/entidades/.');
    const gato = id === undefined ? padrao : gatos.find(({ tipo }) => tipo === id);
    if (gato) return gato;
    const ids = gatos.map(({ tipo }) => tipo).join(', ');
    throw new ErroDeOpcao(`Não existe o gato "${id}". Os gatos são: ${ids}.`);
  }

  /** Um corpo novo de cada classe, para uma rodada que começa. */
  criarCorpos(): Corpo[] {
    const entidades = this.catalogo.classes.map((Classe) => new Classe());
    return entidades.filter((entidade) => entidade instanceof Corpo);
  }
}
