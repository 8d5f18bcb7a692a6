import { inject, injectable } from 'inversify';
import type { Criatura } from '../../../../model/wumboss/Criatura';
import type { Personagem } from '../../../../model/wumboss/Personagem';
import type { Item } from '../../../../model/wumboss/Item';
import { CORES } from '../../../comum/arte/cores';
import { PARTIDA } from '../../../tokens';
import type { PartidaObservada } from '../../PartidaObservada';
import { observarLados } from '../../texto/observarLados';
import { CenaDaSala } from '../CenaDaSala';
import { Enquadramento } from '../cenario/Enquadramento';
import { centroDe } from '../medidas';
import { COR_DO_LADO } from '../sinais/perigo';
import { Animador } from './Animador';
import { faiscas, numero, onda, trofeu } from '../../../comum/motor/efeitos';

/** Anima o que não é golpe: pegar, usar, curar, rugir, mudar de lado, vencer. */
@injectable()
export class Enfeites {
  /**
   * @param partida - De onde vêm os eventos.
   * @param cena - De onde vêm os sprites.
   * @param animador - Quem toca as animações.
   * @param camera - Quem treme.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
    @inject(Animador) private readonly animador: Animador,
    @inject(Enquadramento) private readonly camera: Enquadramento,
  ) {
    partida.observar('pegou', ({ item }) => this.erguer(item));
    partida.observar('usou', ({ item }) => this.erguer(item));
    partida.observar('curou', ({ alvo, pontos }) => this.curar(alvo, pontos));
    partida.observar('surgiu', ({ entidade }) => this.destacar(entidade));
    partida.observar('alertou', ({ inimigo }) => this.destacar(inimigo));
    partida.observar('ameacou', ({ inimigo }) => this.rugir(inimigo));
    observarLados(partida, (quem) => this.mudarDeLado(quem));
    partida.observar('terminou', ({ situacao }) => {
      if (situacao === 'vitoria') this.festejar();
    });
  }

  private erguer({ ficha }: Item): void {
    const centro = centroDe(this.partida.jogo.heroi.posicao);
    this.animador.tocar(trofeu(this.cena.arte.quadrosDe(ficha)[0], centro));
    this.animador.tocar(faiscas(centro, CORES.ouro, 14), 60);
  }

  private curar({ posicao }: Criatura, pontos: number): void {
    if (pontos === 0 || !this.partida.jogo.visao.enxerga(posicao)) return;
    this.animador.tocar(onda(centroDe(posicao), 8, CORES.limao), 100);
    this.animador.tocar(numero(`+${pontos}`, CORES.limao, centroDe(posicao)), 200);
  }

  private destacar(quem: Item | Personagem): void {
    const escondido = 'oculto' in quem && quem.oculto;
    if (escondido || !this.partida.jogo.visao.enxerga(quem.posicao)) return;
    this.animador.tocar(onda(centroDe(quem.posicao), 6, CORES.branco), 100);
  }

  private mudarDeLado({ posicao, faccao }: Personagem): void {
    const [centro, cor] = [centroDe(posicao), COR_DO_LADO[faccao]];
    for (const espera of [0, 140]) this.animador.tocar(onda(centro, 18, cor), espera);
    this.animador.tocar(faiscas(centro, cor, 20, 12));
  }

  private rugir({ posicao, guardaASaida }: Personagem): void {
    if (guardaASaida) this.camera.tremer(3);
    if (!this.partida.jogo.visao.enxerga(posicao)) return;
    for (const espera of guardaASaida ? [0, 110, 220] : [0]) {
      this.animador.tocar(onda(centroDe(posicao), guardaASaida ? 44 : 12), espera);
    }
  }

  private festejar(): void {
    const centro = centroDe(this.partida.jogo.heroi.posicao);
    [CORES.ouro, CORES.azul, CORES.rosa].forEach((cor, i) => {
      this.animador.tocar(faiscas(centro, cor, 48, 24), 140 * i);
    });
  }
}
