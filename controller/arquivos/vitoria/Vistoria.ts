import { alcancaveis } from '../../../model/grade/caminhos';
import { mesmaPosicao } from '../../../model/grade/posicoes';
import type { Catalogo } from '../../../model/nucleo/Catalogo';
import { Sorteio } from '../../../model/nucleo/Sorteio';
import type { Celula } from '../../../model/wumboss/Celula';
import { FabricaDeCaverna } from '../../../model/wumboss/fabricas/FabricaDeCaverna';
import { FabricaDeCelula } from '../../../model/wumboss/fabricas/FabricaDeCelula';
import { FabricaDeSala } from '../../../model/wumboss/fabricas/FabricaDeSala';
import type { Inimigo } from '../../../model/wumboss/Inimigo';
import { Item } from '../../../model/wumboss/Item';
import type { Peca } from '../../../model/wumboss/Peca';
import { MARCAS, type Planta } from '../../../model/wumboss/Planta';
import { Submundo } from '../../../model/wumboss/Submundo';
import { Terreno } from '../../../model/wumboss/Terreno';
import { Arsenal } from './Arsenal';
import { FabricaDaSorte } from './FabricaDaSorte';
import { haImprevistos } from './haImprevistos';

/** Uma sala que ainda muda depois de tantas rodadas tem algo que renasce, e fica sem resposta. */
const MAXIMO_DE_RODADAS = 50;

/**
 * Joga uma sala avulsa com as regras de verdade e um herói que não cansa, não morre e tem sorte:
 * ele pisa em tudo o que alcança e derruba quem consegue ferir. Se nem ele vence, ninguém vence.
 */
export class Vistoria {
  /** A sala, como o herói a vai deixando. */
  readonly jogo: Submundo;
  /** As casas a que ele chega. */
  alcancadas: readonly Celula[] = [];
  /** O que ele tem contra os inimigos. */
  readonly arsenal: Arsenal;
  private readonly fabrica: FabricaDaSorte;
  private readonly pisadas = new Set<Celula>();
  private semResposta = false;

  /**
   * @param planta - A sala, já sem erros.
   * @param catalogo - As entidades do jogo.
   */
  constructor(
    private readonly planta: Planta,
    catalogo: Catalogo<Peca>,
  ) {
    const sorteio = new Sorteio('vistoria');
    const fabrica = (this.fabrica = new FabricaDaSorte(catalogo, sorteio));
    const salas = new FabricaDeSala(new FabricaDeCelula(fabrica));
    const caverna = new FabricaDeCaverna(salas, new Map(), sorteio).criarAvulsa(planta);
    this.jogo = new Submundo(caverna, fabrica.criarHeroi('heroi'), fabrica, sorteio);
    // Uma sala sem "@" pode ser para a caverna, e lá o herói chega com o que achou nas outras.
    const chegaArmado = planta.linhas.every((linha) => !linha.includes(MARCAS.inicio));
    this.arsenal = new Arsenal(this.jogo, chegaArmado);
  }

  /** Joga até vencer ou até não haver mais o que fazer. Na dúvida, diz que dá para vencer. */
  daParaVencer(): boolean {
    for (let rodada = 0; rodada < MAXIMO_DE_RODADAS && !this.acabou; rodada++) {
      const andou = this.explorar();
      this.semResposta ||= haImprevistos(this.jogo, this.alcancadas);
      if (!this.acabou && !andou && !this.lutar()) return this.acabou;
    }
    return true;
  }

  private get acabou(): boolean {
    return this.semResposta || this.jogo.situacao !== 'jogando';
  }

  /** Pisa nas casas que ainda não conhecia, e diz se havia alguma. */
  private explorar(): boolean {
    const { sala, caverna } = this.jogo;
    const origens = [caverna.inicio, ...[...this.pisadas].map(({ posicao }) => posicao)];
    const abertas = new Set<Celula>();
    // Um caminho que se fechou atrás dele não tira o que ele já alcançou.
    for (const origem of origens) {
      if (abertas.has(sala.celula(origem))) continue;
      const casas = alcancaveis(sala.celulas, origem, (casa) => {
        const celula = sala.celula(casa);
        return !abertas.has(celula) && this.jogo.impedimento(celula.terreno) === undefined;
      });
      for (const casa of casas) abertas.add(sala.celula(casa));
    }
    this.alcancadas = [...abertas];
    const novas = this.alcancadas.filter((celula) => !this.pisadas.has(celula));
    return novas.filter((celula) => !this.acabou && this.pisar(celula)).length > 0;
  }

  private pisar(celula: Celula): boolean {
    const { jogo } = this;
    const { heroi } = jogo;
    const { posicao, criatura } = celula;
    if (criatura && criatura !== heroi) return false;
    this.pisadas.add(celula);
    if (this.planta.linhas[posicao.y]?.[posicao.x] === MARCAS.item) this.encherVaga(celula);
    heroi.curar(Infinity, jogo);
    if (!criatura) heroi.andar(posicao, jogo);
    jogo.vigia.tentar(celula.terreno, 'aCadaTurno', () => celula.terreno.aCadaTurno(heroi, jogo));
    // O que o leva a outro lugar poderia levá-lo a qualquer um.
    this.semResposta ||= !mesmaPosicao(heroi.posicao, posicao);
    return true;
  }

  private encherVaga({ posicao }: Celula): void {
    const { jogo, fabrica } = this;
    for (const peca of fabrica.sorteaveis) {
      if (peca instanceof Terreno) this.semResposta = true;
      if (!(peca instanceof Item) || jogo.heroi.procurar(peca.tipo)) continue;
      const item = fabrica.criar(peca.tipo, 'item');
      item.posicao = posicao;
      jogo.vigia.tentar(item, 'aoSerPego', () => item.aoSerPego(jogo.heroi, jogo));
    }
  }

  /** Derruba os inimigos que pode, e diz se havia algum. */
  private lutar(): boolean {
    const { jogo } = this;
    const { heroi, sala } = jogo;
    const vencidos = this.arsenal.escolherAlvos(this.alcancadas);
    // Cada morte avisa a sala inteira. Em uma sala lotada, basta que morra o último de cada tipo.
    const ultimos = new Map<string, Inimigo>(vencidos.map((inimigo) => [inimigo.tipo, inimigo]));
    for (const inimigo of vencidos) {
      this.pisadas.delete(sala.celula(inimigo.posicao));
      if (inimigo.viva && ultimos.get(inimigo.tipo) !== inimigo) sala.retirar(inimigo);
    }
    for (const inimigo of ultimos.values()) inimigo.receberDano(Infinity, heroi, jogo);
    return vencidos.length > 0;
  }
}
