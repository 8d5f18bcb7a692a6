import type { Ajustes } from '../../controller/fliperama/Ajustes';
import type { Marcas } from '../../controller/fliperama/Marcas';
import type { OpcaoDoJogo, Valor } from '../../controller/fliperama/OpcaoDoJogo';
import type { JogoEmTempoReal } from '../../model/nucleo/JogoEmTempoReal';
import { contar } from '../../view/comum/texto/frases';
import type { Gabinete } from './Gabinete';

/** Até onde se chegou em um jogo: os recordes e as fases vencidas. */
export class Progresso {
  /**
   * @param gabinete - O jogo.
   * @param marcas - Onde isso fica guardado.
   */
  constructor(
    private readonly gabinete: Gabinete,
    private readonly marcas: Marcas,
  ) {}

  /** O recorde das partidas com estes ajustes, se há um. */
  recorde(ajustes: Ajustes): number | undefined {
    return ajustes.mapa === undefined ? this.marcas.ler(this.nomeDoRecorde(ajustes)) : undefined;
  }

  /** O recorde em palavras: "Recorde: 12 pontos". */
  descreverRecorde(ajustes: Ajustes): string | undefined {
    const [valor, regra] = [this.recorde(ajustes), this.gabinete.recorde];
    return valor === undefined || !regra
      ? undefined
      : `Recorde: ${contar(valor, ...regra.unidade)}`;
  }

  /** Anota uma partida que acabou, e devolve o que há a dizer sobre o recorde. */
  anotar(ajustes: Ajustes, jogo: JogoEmTempoReal): string | undefined {
    if (ajustes.mapa !== undefined) return undefined;
    const { fases, recorde } = this.gabinete;
    if (fases && jogo.situacao === 'vitoria') {
      this.marcas.superar(this.nomeDaFase(ajustes.escolhas[fases]), 1);
    }
    const [nome, valor] = [this.nomeDoRecorde(ajustes), recorde?.medir(jogo)];
    // Zero pontos não são recorde de ninguém.
    const superou = valor && this.marcas.superar(nome, valor, recorde?.melhor);
    if (!superou) return this.descreverRecorde(ajustes);
    const ressalva = ' O navegador não o guardou: ele vale até a página fechar.';
    return `Novo recorde!${this.marcas.provisoria(nome) ? ressalva : ''}`;
  }

  /** Os valores de uma opção que já se podem escolher: das fases, até a que segue a última vencida. */
  liberados({ id, valores }: OpcaoDoJogo): readonly Valor[] {
    if (id !== this.gabinete.fases) return valores;
    const vencidas = valores.map((fase) => this.marcas.ler(this.nomeDaFase(fase.id)) !== undefined);
    return valores.slice(0, vencidas.lastIndexOf(true) + 2);
  }

  /** A fase que vem depois desta, se o jogo tem fases e esta não é a última. */
  faseSeguinte({ escolhas, mapa }: Ajustes): Ajustes['escolhas'] | undefined {
    const opcao = this.gabinete.cartucho.opcoes.find(({ id }) => id === this.gabinete.fases);
    if (!opcao || mapa !== undefined) return undefined;
    const atual = opcao.valores.findIndex(({ id }) => id === escolhas[opcao.id]);
    const seguinte = opcao.valores[atual + 1];
    return seguinte && { ...escolhas, [opcao.id]: seguinte.id };
  }

  private nomeDoRecorde({ escolhas }: Ajustes): string {
    const { id, opcoes } = this.gabinete.cartucho;
    const campos = opcoes.filter(({ oculta }) => !oculta).map((o) => `${o.id}=${escolhas[o.id]}`);
    return `${id}:recorde:${campos.sort().join('&')}`;
  }

  private nomeDaFase(fase = ''): string {
    return `${this.gabinete.cartucho.id}:fase:${fase}`;
  }
}
