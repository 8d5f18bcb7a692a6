import type { Engine } from 'excalibur';
import { inject, injectable } from 'inversify';
import { PARTIDA } from '../../../tokens';
import { Camada } from '../../../comum/motor/Camada';
import { movimentoReduzido } from '../../../comum/motor/movimentoReduzido';
import type { Pincel } from '../../../comum/motor/Pincel';
import type { PartidaObservada } from '../../PartidaObservada';
import { CenaDaSala } from '../CenaDaSala';
import { Z } from '../medidas';
import type { Animacao } from '../../../comum/motor/efeitos';

/** Toca as animações, quantas forem, e mantém o motor acordado até a última acabar. */
@injectable()
export class Animador extends Camada {
  private emCurso: { animacao: Animacao; tempo: number }[] = [];

  /**
   * @param partida - Quem avisa quando o que estava tocando perdeu o sentido.
   * @param cena - Onde elas aparecem.
   */
  constructor(
    @inject(PARTIDA) partida: PartidaObservada,
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
  ) {
    super(cena, Z.efeitos);
    partida.observar('entrou', () => this.interromper());
    partida.observar('restaurou', () => this.interromper());
  }

  /** Começa uma animação daqui a `espera` milissegundos. */
  tocar(animacao: Animacao, espera = 0): void {
    if (document.hidden || (movimentoReduzido() && !animacao.essencial)) return;
    this.emCurso.push({ animacao, tempo: -espera });
    // As essenciais vão para o fim da fila, e assim são desenhadas por cima.
    this.emCurso.sort((a, b) => Number(!!a.animacao.essencial) - Number(!!b.animacao.essencial));
    this.cena.motor.sono.acordar();
  }

  /** Faz o tempo passar para todas. */
  override onPreUpdate(_engine: Engine, passou: number): void {
    for (const uma of this.emCurso) {
      uma.tempo += passou;
      if (uma.tempo >= 0) uma.animacao.mexer?.(Math.min(1, uma.tempo / uma.animacao.duracao));
      this.cena.motor.sono.acordar();
    }
    this.emCurso = this.emCurso.filter(({ animacao, tempo }) => tempo < animacao.duracao);
  }

  /** Desenha as que já começaram. */
  protected desenhar(pincel: Pincel): void {
    for (const { animacao, tempo } of this.emCurso) {
      if (tempo >= 0)
        animacao.desenhar?.(pincel, movimentoReduzido() ? 0.5 : tempo / animacao.duracao);
    }
  }

  private interromper(): void {
    for (const { animacao, tempo } of this.emCurso) if (tempo >= 0) animacao.mexer?.(1);
    this.emCurso = [];
  }
}
