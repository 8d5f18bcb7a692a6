import { vizinhas } from '../../grade/posicoes';
import type { Posicao } from '../../nucleo/Posicao';
import type { Sala } from '../Sala';

/** Quanto custa andar entre as casas de uma sala, sem contar as criaturas. Lembra o que já calculou. */
export class Distancias {
  private readonly mapas = new Map<number, number[]>();

  /**
   * @param sala - A sala a medir.
   * @param precoDoPerigo - Quantos passos custa uma casa perigosa. Com `Infinity`, é uma parede.
   */
  constructor(
    private readonly sala: Sala,
    private readonly precoDoPerigo: number,
  ) {}

  /** O custo do melhor caminho, ou `Infinity` se não há nenhum. */
  entre(origem: Posicao, destino: Posicao): number {
    const mapa = this.mapas.get(this.indice(destino)) ?? this.medir(destino);
    return mapa[this.indice(origem)] ?? Infinity;
  }

  private indice({ x, y }: Posicao): number {
    return y * this.sala.celulas.largura + x;
  }

  private medir(destino: Posicao): number[] {
    const custos = this.sala.celulas.valores.map(() => Infinity);
    custos[this.indice(destino)] = 0;
    const fila = [destino];
    for (const casa of fila) {
      const preco = this.sala.celula(casa).terreno.perigoso ? this.precoDoPerigo : 1;
      const custo = (custos[this.indice(casa)] ?? Infinity) + preco;
      for (const vizinha of vizinhas(casa)) {
        if (!this.sala.celulas.em(vizinha)?.terreno.aceitaInimigos) continue;
        if (custo >= (custos[this.indice(vizinha)] ?? 0)) continue;
        custos[this.indice(vizinha)] = custo;
        fila.push(vizinha);
      }
    }
    this.mapas.set(this.indice(destino), custos);
    return custos;
  }
}
