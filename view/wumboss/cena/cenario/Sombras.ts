import { inject, injectable } from 'inversify';
import { CORES } from '../../../comum/arte/cores';
import { Camada } from '../../../comum/motor/Camada';
import type { Pincel } from '../../../comum/motor/Pincel';
import { CenaDaSala } from '../CenaDaSala';
import { Z } from '../medidas';

/** A mancha sob os pés de cada ator. Sem ela, todos pareceriam flutuar. */
@injectable()
export class Sombras extends Camada {
  /** @param cena - Onde estão os atores. */
  constructor(@inject(CenaDaSala) private readonly cena: CenaDaSala) {
    super(cena, Z.chao);
  }

  /** Três faixas bastam para parecer uma elipse. */
  protected desenhar(pincel: Pincel): void {
    for (const { pos, offset, z } of this.cena.elenco.values()) {
      const [x, raio] = [pos.x + offset.x, z === Z.item ? 5 : 7];
      pincel.retangulo(x - raio + 2, pos.y + 5, 2 * raio - 4, 1, CORES.contorno, 0.45);
      pincel.retangulo(x - raio, pos.y + 6, 2 * raio, 2, CORES.contorno, 0.45);
      pincel.retangulo(x - raio + 2, pos.y + 8, 2 * raio - 4, 1, CORES.contorno, 0.45);
    }
  }
}
