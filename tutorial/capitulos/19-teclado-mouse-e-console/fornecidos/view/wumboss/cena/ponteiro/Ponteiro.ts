import { inject, injectable, preDestroy } from 'inversify';
import type { Posicao } from '../../../../model/nucleo/Posicao';
import type { Inimigo } from '../../../../model/wumboss/Inimigo';
import { ENVIAR, PARTIDA, type Enviar } from '../../../tokens';
import type { PartidaObservada } from '../../PartidaObservada';
import { CenaDaSala } from '../CenaDaSala';
import { casaEm } from '../medidas';
import { comandoDoClique } from './clique';

/** O mouse, ou o dedo, sobre a cena: sabe que casa ele aponta e transforma cliques em comandos. */
@injectable()
export class Ponteiro {
  private ultimo: MouseEvent | undefined;
  private alvo: Inimigo | undefined;
  private readonly cancelamentos: (() => void)[] = [];

  /**
   * @param partida - Quem sabe o que há em cada casa.
   * @param cena - Onde se clica.
   * @param enviar - Por onde os comandos saem.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
    @inject(ENVIAR) enviar: Enviar,
  ) {
    const tela = cena.motor.engine.canvas;
    this.ouvir(tela, 'pointermove', (evento) => this.apontar(evento));
    this.ouvir(tela, 'pointerdown', (evento) => this.apontar(evento));
    this.ouvir(tela, 'pointerleave', () => this.apontar(undefined));
    // Para quem passou a jogar pelo teclado, o mouse esquecido sobre a sala só atrapalha.
    this.ouvir(document.documentElement, 'keydown', () => this.apontar(undefined));
    this.ouvir(tela, 'click', (evento) => {
      const casa = this.casaSob(evento);
      if (casa) enviar(comandoDoClique(casa, partida.jogo));
    });
  }

  /** A casa apontada, se o herói a conhece. Pode mudar com o mouse parado, se a câmera andar. */
  get casa(): Posicao | undefined {
    const { visao } = this.partida.jogo;
    if (this.alvo && visao.inimigos.includes(this.alvo)) return this.alvo.posicao;
    const casa = this.ultimo && this.casaSob(this.ultimo);
    return casa && visao.conhece(casa) ? casa : undefined;
  }

  /** Aponta um inimigo sem o mouse, enquanto ele estiver à vista. É a mira do controle. */
  mirar(alvo: Inimigo | undefined): void {
    this.alvo = alvo;
    this.cena.motor.sono.acordar();
  }

  /** Para de ouvir a página. */
  @preDestroy()
  encerrar(): void {
    for (const cancelar of this.cancelamentos) cancelar();
  }

  private apontar(evento: MouseEvent | undefined): void {
    const antes = this.casa;
    this.ultimo = evento;
    const { casa } = this;
    if (casa?.x !== antes?.x || casa?.y !== antes?.y) this.cena.motor.sono.acordar();
  }

  private casaSob({ clientX, clientY }: MouseEvent): Posicao | undefined {
    const { jogo } = this.partida;
    const { camera, motor } = this.cena;
    const { canvas } = motor.engine;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const casa = casaEm({
      x: camera.x + ((clientX - left) / width - 0.5) * canvas.width,
      y: camera.y + ((clientY - top) / height - 0.5) * canvas.height,
    });
    return jogo.situacao === 'jogando' && jogo.sala.celulas.em(casa) ? casa : undefined;
  }

  private ouvir<Tipo extends keyof HTMLElementEventMap>(
    alvo: HTMLElement,
    tipo: Tipo,
    ouvinte: (evento: HTMLElementEventMap[Tipo]) => void,
  ): void {
    alvo.addEventListener(tipo, ouvinte);
    this.cancelamentos.push(() => alvo.removeEventListener(tipo, ouvinte));
  }
}
