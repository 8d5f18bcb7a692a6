import { vizinhas } from '../../grade/posicoes';
import type { Posicao } from '../../nucleo/Posicao';
import type { Celula } from '../Celula';
import { Passagem } from '../entidades/terrenos/Passagem';
import type { Sala } from '../Sala';
import type { Submundo } from '../Submundo';

/** Quantos passos o robô aceita dar para não pisar em uma casa perigosa. */
export const PRECO_DO_PERIGO = 20;

/** Quanto custa ao herói andar entre as casas da sua sala. Lembra o que já calculou. */
export class Distancias {
  private readonly sala: Sala;
  private readonly abertas: readonly boolean[];
  private readonly mapas = new Map<number, number[]>();

  /**
   * @param jogo - O jogo, com o herói na sala a medir.
   * @param precoDoPerigo - Quantos passos custa uma casa perigosa. Com `Infinity`, é uma parede.
   */
  constructor(
    jogo: Submundo,
    private readonly precoDoPerigo = PRECO_DO_PERIGO,
  ) {
    this.sala = jogo.sala;
    this.abertas = jogo.sala.celulas.valores.map(
      (celula) => !(celula.terreno instanceof Passagem) && daPassagem(celula, jogo),
    );
  }

  /** O custo do melhor caminho, ou `Infinity` se não há nenhum. */
  entre(origem: Posicao, destino: Posicao): number {
    const mapa = this.mapas.get(this.indice(destino)) ?? this.medir(destino);
    return mapa[this.indice(origem)] ?? Infinity;
  }

  private indice({ x, y }: Posicao): number {
    return y * this.sala.celulas.largura + x;
  }

  private medir(destino: Posicao): number[] {
    const custos = this.abertas.map(() => Infinity);
    custos[this.indice(destino)] = 0;
    const fila = [destino];
    for (const casa of fila) {
      const preco = this.sala.celula(casa).terreno.perigoso ? this.precoDoPerigo : 1;
      const custo = (custos[this.indice(casa)] ?? Infinity) + preco;
      for (const vizinha of vizinhas(casa)) {
        if (!this.sala.celulas.em(vizinha) || !this.abertas[this.indice(vizinha)]) continue;
        if (custo >= (custos[this.indice(vizinha)] ?? 0)) continue;
        custos[this.indice(vizinha)] = custo;
        fila.push(vizinha);
      }
    }
    this.mapas.set(this.indice(destino), custos);
    return custos;
  }
}

/** Diz se o herói passa por uma casa. Um hostil cai e um aliado dá lugar, mas um neutro fica. */
export function daPassagem({ terreno, criatura }: Celula, jogo: Submundo): boolean {
  if (criatura === jogo.heroi) return true;
  return criatura?.faccao !== 'neutra' && jogo.impedimento(terreno) === undefined;
}
