import type { Vector } from 'excalibur';
import { inject, injectable } from 'inversify';
import type { Item } from '../../../../model/wumboss/Item';
import type { PartidaDoSubmundo } from '../../../../model/wumboss/Submundo';
import { CORES } from '../../../arte/cores';
import { PARTIDA } from '../../../tokens';
import { CenaDaSala } from '../CenaDaSala';
import { Enquadramento } from '../cenario/Enquadramento';
import { centroDe } from '../medidas';
import { Animador } from './Animador';
import { faiscas, numero, onda, trofeu } from './efeitos';

/** Anima o que não é golpe: pegar, usar, curar, rugir, vencer. */
@injectable()
export class Enfeites {
  /**
   * @param partida - De onde vêm os eventos.
   * @param cena - De onde vêm os sprites.
   * @param animador - Quem toca as animações.
   * @param camera - Quem treme.
   */
  constructor(
    @inject(PARTIDA) partida: PartidaDoSubmundo,
    @inject(CenaDaSala) cena: CenaDaSala,
    @inject(Animador) animador: Animador,
    @inject(Enquadramento) camera: Enquadramento,
  ) {
    const { jogo } = partida;
    const heroi = (): Vector => centroDe(jogo.heroi.posicao);
    const erguer = ({ ficha }: Item, espera: number): void => {
      animador.tocar(trofeu(cena.arte.quadrosDe(ficha)[0], heroi()), espera);
      animador.tocar(faiscas(heroi(), CORES.ouro, 14), espera);
    };

    partida.observar('pegou', ({ item }) => erguer(item, 60));
    partida.observar('usou', ({ item }) => erguer(item, 0));
    partida.observar('curou', ({ alvo, pontos }) => {
      if (pontos === 0 || !jogo.visao.enxerga(alvo.posicao)) return;
      animador.tocar(numero(`+${pontos}`, CORES.limao, centroDe(alvo.posicao)), 200);
      animador.tocar(onda(centroDe(alvo.posicao), 8, CORES.limao), 100);
    });
    partida.observar('surgiu', ({ entidade }) => {
      const escondida = entidade.categoria === 'inimigo' && entidade.oculto;
      if (escondida || !jogo.visao.enxerga(entidade.posicao)) return;
      animador.tocar(faiscas(centroDe(entidade.posicao), CORES.branco, 10), 150);
    });
    partida.observar('alertou', ({ inimigo }) => {
      if (jogo.visao.enxerga(inimigo.posicao))
        animador.tocar(onda(centroDe(inimigo.posicao), 6, CORES.branco));
    });
    partida.observar('ameacou', ({ inimigo: { posicao, guardaASaida } }) => {
      if (guardaASaida) camera.tremer(3);
      if (!jogo.visao.enxerga(posicao)) return;
      for (const espera of guardaASaida ? [0, 110, 220] : [0]) {
        animador.tocar(onda(centroDe(posicao), guardaASaida ? 44 : 12), espera);
      }
    });
    partida.observar('terminou', ({ situacao }) => {
      if (situacao !== 'vitoria') return;
      [CORES.ouro, CORES.azul, CORES.rosa].forEach((cor, i) =>
        animador.tocar(faiscas(heroi(), cor, 48, 24), 140 * i),
      );
    });
  }
}
