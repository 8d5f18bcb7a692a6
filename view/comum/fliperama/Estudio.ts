import { Scene } from 'excalibur';
import { inject, injectable, preDestroy } from 'inversify';
import type { JogoEmTempoReal } from '../../../model/nucleo/JogoEmTempoReal';
import type { Observada } from '../../Observada';
import { Arte } from '../arte/Arte';
import { Motor } from '../motor/Motor';
import { Som } from '../som/Som';
import { PARTIDA } from '../../tokens';
import { ANDAMENTO, type Andamento } from './Andamento';

const NOME_DA_CENA = 'fliperama';

/** Tudo de que a cena de uma partida precisa, em um pacote só. */
@injectable()
export class Estudio<J extends JogoEmTempoReal = JogoEmTempoReal> {
  /** A cena do Excalibur. Ele nunca solta uma, e por isso todos os jogos dividem a mesma. */
  readonly cena: Scene;

  /**
   * @param partida - O que mostrar.
   * @param andamento - Em que ponto do tique se está.
   * @param arte - Os sprites de `data/sprites/ID/` e, na falta de algum, os do Wumboss.
   * @param motor - Quem desenha.
   * @param som - Quem toca.
   */
  constructor(
    @inject(PARTIDA) readonly partida: Observada<J>,
    @inject(ANDAMENTO) readonly andamento: Andamento,
    @inject(Arte) readonly arte: Arte,
    @inject(Motor) readonly motor: Motor,
    @inject(Som) readonly som: Som,
  ) {
    const usada = motor.engine.scenes[NOME_DA_CENA];
    this.cena = usada instanceof Scene ? usada : new Scene();
    void motor.exibir(NOME_DA_CENA, this.cena);
    motor.engine.canvas.setAttribute('aria-label', 'Desenho da partida');
    andamento.observar(() => motor.sono.acordar());
    partida.observar('mudou', () => motor.sono.acordar());
  }

  /** Nem a imagem nem o som de uma partida invadem a seguinte. */
  @preDestroy()
  encerrar(): void {
    this.cena.clear(false);
    this.som.calar();
  }
}
