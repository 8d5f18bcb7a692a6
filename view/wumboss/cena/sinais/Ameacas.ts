import { inject, injectable } from 'inversify';
import { LADO } from '../../../comum/arte/Arte';
import { CORES } from '../../../comum/arte/cores';
import { PARTIDA } from '../../../tokens';
import { Camada } from '../../../comum/motor/Camada';
import type { Pincel } from '../../../comum/motor/Pincel';
import type { PartidaObservada } from '../../PartidaObservada';
import { CenaDaSala } from '../CenaDaSala';
import { centroDe, Z } from '../medidas';

/** Marca no chão as casas em perigo. Quem está em uma delas continua aparecendo, por cima. */
@injectable()
export class Ameacas extends Camada {
  /**
   * @param partida - Quem sabe dos ataques anunciados.
   * @param cena - Onde as marcas aparecem.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
  ) {
    super(cena, Z.chao);
  }

  /** Um fundo vermelho que pulsa, e a placa de perigo para quem não distingue as cores. */
  protected desenhar(pincel: Pincel): void {
    const { jogo } = this.partida;
    const forca = this.cena.motor.sono.respiros % 2 === 0 ? 0.42 : 0.3;
    for (const casa of jogo.bussola.casasEmPerigo) {
      const ocupada = jogo.visao.enxerga(casa) && jogo.sala.celula(casa).criatura;
      pincel.retangulo(
        casa.x * LADO,
        casa.y * LADO,
        LADO,
        LADO,
        CORES.vermelho,
        ocupada ? 2 * forca : forca,
      );
      if (ocupada) pincel.cantos(centroDe(casa), LADO + 2, CORES.ouro);
      else pincel.carimbar(this.cena.arte.quadros('perigo')[0], centroDe(casa));
    }
  }
}
