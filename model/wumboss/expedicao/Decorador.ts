import { distancia, vizinhas } from '../../grade/posicoes';
import type { Posicao } from '../../nucleo/Posicao';
import type { Sorteio } from '../../nucleo/Sorteio';
import type { Esboco } from './Esboco';

/** A quantos passos de uma entrada, no mínimo, fica cada coisa. */
const FOLGA = { item: 2, perigo: 3, inimigo: 5 };

/** Põe as coisas em uma sala já escavada, sem cortar nenhum caminho nem armar ciladas na porta. */
export class Decorador {
  /**
   * @param esboco - A sala.
   * @param entradas - As casas em que o herói aparece ao chegar a ela.
   * @param sorteio - O acaso da partida.
   */
  constructor(
    private readonly esboco: Esboco,
    private readonly entradas: readonly Posicao[],
    private readonly sorteio: Sorteio,
  ) {}

  /** Põe um item em um dos recantos mais distantes das entradas. */
  esconder(item: string): void {
    const casas = this.esboco.vazias.map((casa) => ({ casa, folga: this.folga(casa) }));
    const recantos = casas.sort((a, b) => b.folga - a.folga).slice(0, Math.ceil(casas.length / 8));
    this.esboco.pintar(this.sorteio.escolher(recantos).casa, item);
  }

  /** Põe um item em uma das casas mais próximas desta, fora as entradas. */
  deixarPertoDe(casa: Posicao, item: string): void {
    const casas = this.longeDasEntradas(1).sort((a, b) => distancia(a, casa) - distancia(b, casa));
    this.pintarUma(casas.slice(0, 6), item);
  }

  /** Põe um item em um lugar qualquer. */
  largar(item: string): void {
    this.pintarUma(this.longeDasEntradas(FOLGA.item), item);
  }

  /** Põe um inimigo em campo aberto, onde dá para contorná-lo. Sem lugar assim, ele não vem. */
  alojar(inimigo: string): void {
    const aberta = (casa: Posicao): boolean =>
      vizinhas(casa).filter((outra) => this.esboco.ehFirme(outra)).length >= 3;
    this.pintarUma(this.longeDasEntradas(FOLGA.inimigo).filter(aberta), inimigo);
  }

  /** Abre um poço, com brisa em todas as casas pelas quais se chega a ele. */
  cavarPoco(): void {
    const cercavel = (casa: Posicao): boolean =>
      vizinhas(casa).every((outra) => ['chao', 'brisa'].includes(this.esboco.em(outra)));
    const poco = this.obstruirUma('poco', cercavel);
    for (const casa of poco ? vizinhas(poco) : []) this.esboco.pintar(casa, 'brisa');
  }

  /** Faz brotar da parede uma poça de veneno, que escorre para as casas vizinhas. */
  derramarVeneno(): void {
    const primeira = this.obstruirUma('veneno', (casa) => this.juntoAParede(casa));
    if (!primeira) return;
    const poca = [primeira];
    for (let gotas = this.sorteio.inteiro(3, 6); gotas > 0; gotas--) {
      const casa = this.sorteio.escolher(poca.flatMap(vizinhas));
      if (this.folga(casa) >= FOLGA.perigo && this.esboco.obstruir(casa, 'veneno')) poca.push(casa);
    }
  }

  /** Pendura os morcegos junto a uma parede. */
  pendurarMorcegos(): void {
    this.obstruirUma('revoada', (casa) => this.juntoAParede(casa));
  }

  /** Espalha o fedor em volta da casa que fica diante de uma porta do chefe. */
  empestear(soleira: Posicao): void {
    for (const casa of [soleira, ...vizinhas(soleira)]) {
      if (this.esboco.em(casa) === 'chao') this.esboco.pintar(casa, 'fedor');
    }
  }

  private folga(casa: Posicao): number {
    let menor = Infinity;
    for (const entrada of this.entradas) menor = Math.min(menor, distancia(entrada, casa));
    return menor;
  }

  private juntoAParede(casa: Posicao): boolean {
    return vizinhas(casa).some((outra) => this.esboco.em(outra) === 'parede');
  }

  private longeDasEntradas(passos: number): Posicao[] {
    return this.esboco.vazias.filter((casa) => this.folga(casa) >= passos);
  }

  private pintarUma(casas: readonly Posicao[], id: string): void {
    if (casas.length > 0) this.esboco.pintar(this.sorteio.escolher(casas), id);
  }

  private obstruirUma(id: string, serve: (casa: Posicao) => boolean): Posicao | undefined {
    const casas = this.sorteio.embaralhar(this.longeDasEntradas(FOLGA.perigo).filter(serve));
    return casas.find((casa) => this.esboco.obstruir(casa, id));
  }
}
