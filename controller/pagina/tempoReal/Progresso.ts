import type { JogoEmTempoReal } from '../../../model/nucleo/JogoEmTempoReal';
import type { JogoDoEndereco } from '../endereco';
import type { Recordes } from '../Recordes';
import type { Ajustes } from '../../fliperama/Ajustes';
import type { Escolhas, OpcaoDoJogo, Valor } from '../../fliperama/OpcaoDoJogo';

/** O que conta como recorde. Há um para cada combinação de opções; arquivo avulso não tem. */
export interface Recorde<J> {
  /** O que se mede, no singular e no plural: `['ponto', 'pontos']`. */
  readonly unidade: readonly [string, string];
  /** O que vai depois do número no placar, se ele sozinho não se explica: `s`. */
  readonly simbolo?: string;
  /** Se é melhor ter mais, como pontos, ou menos, como passos. */
  readonly melhor: 'maior' | 'menor';
  /** A marca de uma partida que acabou, ou `undefined` se ela não concorre. */
  medir(jogo: J): number | undefined;
}

/** O que um jogo guarda de uma partida para a outra. */
export interface Conquistas<J = JogoEmTempoReal> {
  /** O que conta como recorde. */
  readonly recorde?: Recorde<J>;
  /** O id da opção cujos valores são fases: vencer uma abre a seguinte. */
  readonly fases?: string;
}

/** Aplica aos recordes as regras de um jogo: o que vale uma marca, e que fases estão abertas. */
export class Progresso {
  /**
   * @param jogo - O jogo.
   * @param recordes - Onde as marcas ficam.
   */
  constructor(
    private readonly jogo: JogoDoEndereco & Conquistas,
    private readonly recordes: Recordes,
  ) {}

  /** A fase mais adiantada que já se pode jogar, se o jogo tem fases. */
  get ultimaFase(): Escolhas {
    const { fases } = this;
    const ultima = fases && this.liberados(fases).at(-1);
    return ultima ? { [fases.id]: ultima.id } : {};
  }

  /** O recorde das partidas com estes ajustes, se há um. */
  recorde(ajustes: Ajustes): number | undefined {
    if (ajustes.mapa !== undefined) return undefined;
    return this.recordes.marca(this.nomeDoRecorde(ajustes));
  }

  /** O recorde em palavras: "Recorde: 12 pontos". */
  descreverRecorde(ajustes: Ajustes): string | undefined {
    const valor = this.recorde(ajustes);
    return valor === undefined ? undefined : `Recorde: ${this.porExtenso(valor)}`;
  }

  /** Anota uma partida que acabou, e devolve o que há a dizer sobre o recorde. */
  anotar(ajustes: Ajustes, jogo: JogoEmTempoReal): string | undefined {
    if (ajustes.mapa !== undefined) return undefined;
    const { fases, recorde } = this.jogo;
    if (fases && jogo.situacao === 'vitoria') {
      this.recordes.superar(this.nomeDaFase(ajustes.escolhas[fases]), 1);
    }
    const [nome, valor] = [this.nomeDoRecorde(ajustes), recorde?.medir(jogo)];
    // Zero pontos não são recorde de ninguém.
    const superou = valor && this.recordes.superar(nome, valor, recorde?.melhor);
    if (!superou) return this.descreverRecorde(ajustes);
    const ressalva = ' O navegador não o guardou: ele vale até a página fechar.';
    return `Novo recorde! ${this.porExtenso(valor)}.${this.recordes.provisoria(nome) ? ressalva : ''}`;
  }

  /** Os valores de uma opção que já se podem escolher: das fases, até a que segue a última vencida. */
  liberados({ id, valores }: OpcaoDoJogo): readonly Valor[] {
    if (id !== this.jogo.fases) return valores;
    const vencidas = valores.map((fase) => Boolean(this.recordes.marca(this.nomeDaFase(fase.id))));
    return valores.slice(0, vencidas.lastIndexOf(true) + 2);
  }

  /** A fase que vem depois desta, se o jogo tem fases e esta não é a última. */
  faseSeguinte({ escolhas, mapa }: Ajustes): Escolhas | undefined {
    const { fases } = this;
    if (!fases || mapa !== undefined) return undefined;
    const atual = fases.valores.findIndex(({ id }) => id === escolhas[fases.id]);
    const seguinte = fases.valores[atual + 1];
    return seguinte && { ...escolhas, [fases.id]: seguinte.id };
  }

  private get fases(): OpcaoDoJogo | undefined {
    return this.jogo.opcoes.find(({ id }) => id === this.jogo.fases);
  }

  private porExtenso(valor: number): string {
    return [valor, this.jogo.recorde?.unidade[valor === 1 ? 0 : 1]].join(' ');
  }

  private nomeDoRecorde({ escolhas }: Ajustes): string {
    const { id, opcoes } = this.jogo;
    const campos = opcoes.filter(({ oculta }) => !oculta).map((o) => `${o.id}=${escolhas[o.id]}`);
    return `${id}:recorde:${campos.sort().join('&')}`;
  }

  private nomeDaFase(fase = ''): string {
    return `${this.jogo.id}:fase:${fase}`;
  }
}
