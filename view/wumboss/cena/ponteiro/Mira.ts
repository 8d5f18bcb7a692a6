import { inject, injectable } from 'inversify';
import { LADO } from '../../../comum/arte/Arte';
import { CORES } from '../../../comum/arte/cores';
import { PARTIDA } from '../../../tokens';
import { Camada } from '../../../comum/motor/Camada';
import type { Pincel } from '../../../comum/motor/Pincel';
import type { PartidaObservada } from '../../PartidaObservada';
import { CenaDaSala } from '../CenaDaSala';
import { centroDe, Z } from '../medidas';
import { comandoDoClique } from './clique';
import { Ponteiro } from './Ponteiro';

/** Mostra, antes do clique, a casa apontada e o caminho que o herói faria até ela. */
@injectable()
export class Mira extends Camada {
  /**
   * @param partida - Quem sabe o caminho.
   * @param cena - Onde ele aparece.
   * @param ponteiro - Quem sabe a casa.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
    @inject(Ponteiro) private readonly ponteiro: Ponteiro,
  ) {
    super(cena, Z.sinais - 0.5);
  }

  /** Desenha a mira e as pegadas, e troca a seta do mouse. */
  protected desenhar(pincel: Pincel): void {
    const { jogo } = this.partida;
    const { casa } = this.ponteiro;
    const { style } = this.cena.motor.engine.canvas;
    if (!casa) return void (style.cursor = '');

    const ataca = comandoDoClique(casa, jogo).startsWith('atacar');
    const rota = ataca ? [] : jogo.visao.rotaAte(casa);
    style.cursor = ataca ? 'crosshair' : rota ? 'pointer' : '';
    if (!rota) return pincel.cantos(centroDe(casa), LADO, CORES.pedra, 0.6);
    pincel.cantos(centroDe(casa), ataca ? LADO + 2 : LADO, ataca ? CORES.ouro : CORES.branco);

    // Com um inimigo à vista o clique dá um passo só, e as outras pegadas ficam apagadas.
    const umPasso = jogo.visao.inimigos.some(({ oculto }) => !oculto);
    rota.slice(0, -1).forEach((passo, i) => {
      const { x, y } = centroDe(passo);
      const firme = i === 0 || !umPasso;
      if (firme) pincel.retangulo(x - 1, y + 1, 2, 1, CORES.contorno, 0.7);
      pincel.retangulo(x - 1, y - 1, 2, 2, CORES.branco, firme ? 1 : 0.3);
    });
  }
}
