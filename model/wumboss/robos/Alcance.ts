import { vizinhas } from '../../grade/posicoes';
import type { Celula } from '../Celula';
import { Parede } from '../entidades/terrenos/Parede';
import { Passagem } from '../entidades/terrenos/Passagem';
import type { Sala } from '../Sala';
import type { Submundo } from '../Submundo';
import { daPassagem, PRECO_DO_PERIGO } from './Distancias';

/** Uma casa a que o herói chega, nem que seja só para encostar nela. */
export interface Lugar {
  /** A sala em que fica. */
  readonly sala: Sala;
  /** A célula, nessa sala. */
  readonly celula: Celula;
  /** Quanto custa chegar, em passos. */
  readonly custo: number;
  /** Se dá para entrar. Em um portão fechado ou em um mercador, só dá para esbarrar. */
  readonly aberto: boolean;
  /** Se o caminho não passa por nenhuma casa perigosa. */
  readonly seguro: boolean;
  /** De onde se vem. */
  readonly anterior?: Lugar;
}

/** Aonde o herói chega sem mexer em nada: uma busca em largura que atravessa as portas. */
export class Alcance {
  private readonly porCelula = new Map<Celula, Lugar>();

  /**
   * @param jogo - O jogo, que não é alterado.
   * @param passaPelasPortas - Com `false`, a busca fica na sala do herói.
   */
  constructor(jogo: Submundo, passaPelasPortas = true) {
    const celula = jogo.sala.celula(jogo.heroi.posicao);
    const fila: Lugar[] = [{ sala: jogo.sala, celula, custo: 0, aberto: true, seguro: true }];
    this.porCelula.set(celula, fila[0] as Lugar);

    const chegar = (sala: Sala, celula: Celula | undefined, anterior: Lugar): void => {
      if (!celula || celula.terreno.constructor === Parede) return;
      const { perigoso } = celula.terreno;
      const custo = anterior.custo + (perigoso ? PRECO_DO_PERIGO : 1);
      if (custo >= (this.porCelula.get(celula)?.custo ?? Infinity)) return;
      const seguro = anterior.seguro && !perigoso;
      const lugar = { sala, celula, custo, aberto: daPassagem(celula, jogo), seguro, anterior };
      this.porCelula.set(celula, lugar);
      if (lugar.aberto) fila.push(lugar);
    };
    for (const lugar of fila) {
      const { sala, celula } = lugar;
      if (!(celula.terreno instanceof Passagem)) {
        for (const casa of vizinhas(celula.posicao)) chegar(sala, sala.celulas.em(casa), lugar);
      } else if (passaPelasPortas) {
        const outra = jogo.caverna.sala(celula.terreno.destino);
        const { chegada } = celula.terreno;
        const barrada = outra.celula(chegada).criatura?.faccao === 'neutra';
        const casa = (barrada && outra.casaLivrePertoDe(chegada)) || chegada;
        chegar(outra, outra.celula(casa), lugar);
      }
    }
  }

  /** Todos os lugares, do mais próximo ao mais distante. */
  get lugares(): Lugar[] {
    return [...this.porCelula.values()].sort((a, b) => a.custo - b.custo);
  }

  /** O lugar desta célula, se o herói chega a ela. */
  de(celula: Celula | undefined): Lugar | undefined {
    return celula && this.porCelula.get(celula);
  }

  /** De onde dá para esbarrar em um lugar, a começar pelo lado mais próximo. */
  aoLadoDe({ sala, celula }: Lugar): Lugar[] {
    return vizinhas(celula.posicao)
      .flatMap((casa) => this.de(sala.celulas.em(casa)) ?? [])
      .filter(daParaFicar)
      .sort((a, b) => a.custo - b.custo);
  }
}

/** Diz se o herói pode parar em um lugar. Em uma porta, ninguém para. */
export function daParaFicar({ aberto, celula }: Lugar): boolean {
  return aberto && !(celula.terreno instanceof Passagem);
}

/** Aonde ir primeiro: à primeira porta do caminho ou, se não há nenhuma, ao próprio destino. */
export function primeiraParada(destino: Lugar): Lugar {
  let parada = destino;
  for (let lugar = destino.anterior; lugar; lugar = lugar.anterior) {
    if (lugar.celula.terreno instanceof Passagem) parada = lugar;
  }
  return parada;
}
