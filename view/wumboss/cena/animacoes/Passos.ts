import { Actor, vec, type Engine, type Vector } from 'excalibur';
import { inject, injectable } from 'inversify';
import type { Posicao } from '../../../../model/nucleo/Posicao';
import { LADO } from '../../../comum/arte/Arte';
import { PARTIDA } from '../../../tokens';
import { movimentoReduzido } from '../../../comum/motor/movimentoReduzido';
import type { PartidaObservada } from '../../PartidaObservada';
import { CenaDaSala } from '../CenaDaSala';
import { centroDe } from '../medidas';
import { Trilha } from './Trilha';

/** Faz os atores andarem de casa em casa. O jogo não espera por eles: eles é que correm atrás. */
@injectable()
export class Passos extends Actor {
  private readonly trilhas = new Map<number, Trilha>();

  /**
   * @param partida - Quem conta que alguém andou.
   * @param cena - Onde estão os atores.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
  ) {
    super();
    cena.add(this);
    partida.observar('andou', ({ criatura, de, para }) => {
      cena.elenco.get(criatura.id)?.virar(para.x - de.x);
      // De quem anda no escuro não se mostra nem de onde veio.
      if (cena.elenco.has(criatura.id)) this.andar(criatura.id, de, para);
    });
    partida.observar('restaurou', () => this.parar());
    partida.observar('mudou', () => this.encarar());
  }

  /** Emenda um trecho ao caminho de um ator. */
  andar(id: number, de: Posicao, para: Posicao): void {
    if (movimentoReduzido() || document.hidden) return void this.trilhas.delete(id);
    const trilha = this.trilhas.get(id) ?? new Trilha(centroDe(de));
    trilha.seguirAte(centroDe(para));
    this.trilhas.set(id, trilha);
  }

  /** Leva junto os caminhos quando as coordenadas mudam, na troca de sala. */
  deslocar(quanto: Vector): void {
    for (const trilha of this.trilhas.values()) trilha.deslocar(quanto);
  }

  /** Esquece os caminhos: cada ator fica onde o jogo disser. */
  parar(): void {
    for (const id of this.trilhas.keys()) this.cena.elenco.get(id)?.offset.setTo(0, 0);
    this.trilhas.clear();
  }

  /** Avança cada ator pela sua trilha, com um pulinho a cada casa. */
  override onPreUpdate(_engine: Engine, passou: number): void {
    for (const [id, trilha] of this.trilhas) {
      const antes = trilha.onde;
      trilha.avancar(passou);
      const { x, y } = trilha.onde;
      const ator = this.cena.elenco.get(id);
      if (ator) {
        ator.virar(x - antes.x);
        ator.pos = vec(Math.round(x), Math.round(y));
        ator.offset = vec(0, -Math.round(2 * Math.abs(Math.sin((Math.PI * (x + y)) / LADO))));
      }
      if (trilha.acabou) this.trilhas.delete(id);
      // No fim vale o estado: uma entidade pode ter mudado de lugar sem anunciar que andou.
      if (trilha.acabou && this.trilhas.size === 0) this.cena.mostrar(this.partida.jogo);
      this.cena.motor.sono.acordar();
    }
  }

  private encarar(): void {
    const { heroi, visao } = this.partida.jogo;
    for (const { id, posicao, alerta } of visao.inimigos) {
      if (alerta) this.cena.elenco.get(id)?.virar(heroi.posicao.x - posicao.x);
    }
  }
}
