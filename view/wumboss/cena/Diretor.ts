import { inject, injectable, preDestroy } from 'inversify';
import { PARTIDA } from '../../tokens';
import type { PartidaObservada } from '../PartidaObservada';
import { CenaDaSala } from './CenaDaSala';

/** Liga uma partida à cena: sempre que o estado muda, manda mostrá-lo. */
@injectable()
export class Diretor {
  /**
   * @param partida - O que mostrar.
   * @param cena - Onde mostrar. Ela é a mesma para todas as partidas.
   */
  constructor(
    @inject(PARTIDA) partida: PartidaObservada,
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
  ) {
    const { jogo } = partida;
    void cena.motor.exibir('wumboss', cena);
    partida.observar('mudou', () => {
      cena.mostrar(jogo);
      cena.motor.engine.canvas.setAttribute('aria-label', `Desenho da sala: ${jogo.sala.nome}`);
    });
  }

  /** Deixa a cena vazia, sem atores nem camadas. */
  @preDestroy()
  encerrar(): void {
    this.cena.esvaziar();
  }
}
