import { direcaoEntre } from '../../grade/posicoes';
import type { Sorteio } from '../../nucleo/Sorteio';
import { Arma } from '../Arma';
import { Caverna } from '../Caverna';
import type { Heroi } from '../entidades/herois/Heroi';
import { ErroDeSala } from '../ErroDeSala';
import { MARCAS, type Planta } from '../Planta';
import type { Sala } from '../Sala';
import type { FabricaDeSala } from './FabricaDeSala';
import { chaoFirme, ligarSalas, sortearCasaTranquila } from './passagens';
import { sortearTrajeto } from './trajeto';

/** Os tipos de sala em que a aventura pode começar. */
const TIPOS_INICIAIS = ['vazia', 'espada', 'arco', 'armadura', 'capacete', 'elixir'];
/** Os tipos de sala que vêm antes do chefe, uma vez cada. */
const TIPOS_COMUNS = [...TIPOS_INICIAIS, 'mapa', 'tocha', 'chave'];
/** O herói cai, se possível, longe o bastante para ler a tela em paz. */
const FOLGA_INICIAL = 5;

/** As plantas de cada tipo de sala. O tipo é o nome da pasta em `data/salas/`. */
export type Plantas = ReadonlyMap<string, readonly Planta[]>;

/** O primeiro elo da corrente de fábricas: escolhe as salas, põe em ordem e abre as passagens. */
export class FabricaDeCaverna {
  /**
   * @param salas - A fábrica seguinte na corrente.
   * @param plantas - Os modelos entre os quais sortear.
   * @param sorteio - O acaso da partida.
   */
  constructor(
    private readonly salas: FabricaDeSala,
    private readonly plantas: Plantas,
    private readonly sorteio: Sorteio,
  ) {}

  /** A caverna clássica: nove salas embaralhadas e, atrás de uma porta trancada, a do chefe. */
  criar(heroi: Heroi): Caverna {
    const primeiro = this.sorteio.escolher(TIPOS_INICIAIS);
    const outros = this.sorteio.embaralhar(TIPOS_COMUNS.filter((tipo) => tipo !== primeiro));

    let ataque = heroi.ataque;
    const salas = [primeiro, ...outros, 'chefe'].map((tipo, indice) => {
      const etapa = { profundidade: indice + 1, ataque };
      const sala = this.salas.criar(this.sortearPlanta(tipo), indice + 1, etapa);
      for (const item of sala.itens) {
        if (item instanceof Arma) ataque = Math.max(ataque, item.ataque);
      }
      return sala;
    });
    this.enfileirar(salas);

    const [inicial] = salas as [Sala];
    const inicio = sortearCasaTranquila(inicial, chaoFirme(inicial), this.sorteio, FOLGA_INICIAL);
    return new Caverna(salas, inicio);
  }

  /** Uma caverna de uma sala só. O herói começa no `@` ou, sem ele, na primeira casa livre. */
  criarAvulsa(planta: Planta): Caverna {
    const etapa = { profundidade: Infinity, ataque: Infinity };
    const sala = this.salas.criar(planta, 1, etapa);
    const celulas = sala.celulas.valores;
    const inicio =
      celulas[planta.linhas.join('').indexOf(MARCAS.inicio)] ?? celulas.find(({ livre }) => livre);
    if (!inicio) throw new ErroDeSala(`A sala "${planta.nome}" não tem chão livre para o herói.`);
    return new Caverna([sala], inicio.posicao);
  }

  private sortearPlanta(tipo: string): Planta {
    const plantas = this.plantas.get(tipo);
    if (!plantas?.length) throw new ErroDeSala(`Falta uma sala na pasta data/salas/${tipo}/.`);
    return this.sorteio.escolher(plantas);
  }

  /** Dá a cada sala um lugar ao lado da anterior e liga as duas. A última porta é a trancada. */
  private enfileirar(salas: readonly Sala[]): void {
    sortearTrajeto(salas.length, this.sorteio).forEach((lugar, indice) => {
      const [anterior, sala] = [salas[indice - 1], salas[indice]];
      if (!anterior || !sala) return;
      sala.lugar = lugar;
      const porta = ligarSalas(anterior, direcaoEntre(anterior.lugar, lugar), sala, this.sorteio);
      porta.trancada = sala === salas.at(-1);
    });
  }
}
