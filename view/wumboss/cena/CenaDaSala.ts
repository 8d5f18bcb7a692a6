import { Scene } from 'excalibur';
import { inject, injectable } from 'inversify';
import type { Submundo } from '../../../model/wumboss/Submundo';
import { Arte } from '../../comum/arte/Arte';
import { Motor } from '../../comum/motor/Motor';
import { Ator } from './Ator';

/** A sala em que o herói está, com um ator para cada coisa que ele vê. */
@injectable()
export class CenaDaSala extends Scene {
  /** Os atores, pelo id da entidade. O id resiste a um `desfazer`; o objeto, não. */
  readonly elenco = new Map<number, Ator>();

  /**
   * @param motor - Quem desenha.
   * @param arte - De onde vêm os sprites.
   */
  constructor(
    @inject(Motor) readonly motor: Motor,
    @inject(Arte) readonly arte: Arte,
  ) {
    super();
  }

  /** Deixa a cena igual ao jogo: entra quem apareceu, sai quem sumiu. */
  mostrar({ heroi, visao }: Submundo): void {
    const aVista = [...visao.itens, ...visao.personagens, heroi];
    for (const [id, ator] of this.elenco) {
      if (aVista.some((ocupante) => ocupante.id === id)) continue;
      this.world.remove(ator, false);
      this.elenco.delete(id);
    }
    for (const ocupante of aVista) {
      const ator = this.elenco.get(ocupante.id) ?? this.contratar(ocupante.id);
      ator.imitar(ocupante);
      // O que só o mapa mostra fica apagado, como o chão em volta.
      ator.graphics.opacity = visao.enxerga(ocupante.posicao) ? 1 : 0.5;
    }
    this.motor.sono.acordar();
  }

  /** Tira tudo de cena, para a próxima partida. */
  esvaziar(): void {
    this.clear(false);
    this.elenco.clear();
    this.motor.sono.acordar();
  }

  /** Somar o id faz os vizinhos respirarem fora de compasso. */
  override onPreUpdate(): void {
    for (const [id, ator] of this.elenco) ator.mostrarQuadro(this.motor.sono.respiros + id);
  }

  private contratar(id: number): Ator {
    const ator = new Ator(this.arte);
    this.elenco.set(id, ator);
    this.add(ator);
    return ator;
  }
}
