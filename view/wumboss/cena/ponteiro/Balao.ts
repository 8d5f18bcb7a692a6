import { Actor } from 'excalibur';
import { inject, injectable, preDestroy } from 'inversify';
import type { Posicao } from '../../../../model/nucleo/Posicao';
import { LADO } from '../../../comum/arte/Arte';
import { PARTIDA } from '../../../tokens';
import type { PartidaObservada } from '../../PartidaObservada';
import { CenaDaSala } from '../CenaDaSala';
import { centroDe } from '../medidas';
import './balao.css';
import { explicarCasa } from './explicarCasa';
import { Ponteiro } from './Ponteiro';

/** A distância, em pixels do CSS, que o balão guarda das bordas do palco. */
const MARGEM = 6;
const LARGURA = { minima: 170, maxima: 260 };

/** O balão que explica a casa apontada. É HTML, para o texto sair nítido em qualquer tamanho. */
@injectable()
export class Balao extends Actor {
  private readonly elemento = document.createElement('div');
  private mostrando = '';

  /**
   * @param partida - De onde vem a explicação.
   * @param cena - Sobre o que ele flutua.
   * @param ponteiro - Quem sabe a casa.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
    @inject(Ponteiro) private readonly ponteiro: Ponteiro,
  ) {
    super();
    cena.add(this);
    Object.assign(this.elemento, { className: 'cena-balao', hidden: true });
    this.elemento.setAttribute('role', 'tooltip');
    cena.motor.moldura.append(this.elemento);
    partida.observar('mudou', () => (this.mostrando = ''));
  }

  /** Reescreve o balão quando a casa ou o jogo mudam. */
  override onPostUpdate(): void {
    const { casa } = this.ponteiro;
    const agora = JSON.stringify([casa, casa && [this.cena.camera.x, this.cena.camera.y]]);
    if (agora === this.mostrando) return;
    this.mostrando = agora;

    const linhas = casa ? explicarCasa(casa, this.partida.jogo) : [];
    this.elemento.hidden = linhas.length === 0;
    this.elemento.replaceChildren(
      ...linhas.map(([className, textContent]) =>
        Object.assign(document.createElement('p'), {
          className: `balao-${className}`,
          textContent,
        }),
      ),
    );
    if (casa) this.posicionar(casa);
  }

  /** Tira o balão da página. */
  @preDestroy()
  encerrar(): void {
    this.elemento.remove();
  }

  /** Fica ao lado da casa, de preferência no lado oposto ao herói, e nunca fora do palco. */
  private posicionar(casa: Posicao): void {
    const { camera, motor } = this.cena;
    const { clientWidth: largura, clientHeight: altura } = motor.moldura;
    const { style } = this.elemento;
    const escala = motor.engine.canvas.clientWidth / motor.engine.canvas.width;
    const { x, y } = centroDe(casa).sub(camera.pos).scale(escala);
    const [centroX, centroY, folga] = [x + largura / 2, y + altura / 2, LADO * escala * 0.75];
    const prender = (valor: number, limite: number): number =>
      Math.max(MARGEM, Math.min(limite - MARGEM, valor));

    const vao = Math.max(centroX, largura - centroX) - folga - MARGEM - 1;
    style.maxWidth = `${vao < LARGURA.minima ? largura - 2 * MARGEM : Math.min(vao, LARGURA.maxima)}px`;
    const { offsetWidth, offsetHeight } = this.elemento;

    const lados = [centroX + folga, centroX - folga - offsetWidth];
    if (casa.x < this.partida.jogo.heroi.posicao.x) lados.reverse();
    const lado = lados.find((esquerda) => prender(esquerda, largura - offsetWidth) === esquerda);
    // Em um palco estreito não cabe em lado nenhum: vai para cima ou para baixo.
    const vertical = y > 0 ? centroY - folga - offsetHeight : centroY + folga;
    const topo = lado === undefined ? vertical : centroY - offsetHeight / 2;
    style.left = `${Math.round(lado ?? prender(centroX - offsetWidth / 2, largura - offsetWidth))}px`;
    style.top = `${Math.round(prender(topo, altura - offsetHeight))}px`;
  }
}
