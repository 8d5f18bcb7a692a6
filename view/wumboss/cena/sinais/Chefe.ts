import { vec } from 'excalibur';
import { inject, injectable, preDestroy } from 'inversify';
import type { Personagem } from '../../../../model/wumboss/Personagem';
import { criarTela } from '../../../comum/arte/Arte';
import { CORES } from '../../../comum/arte/cores';
import { silhueta } from '../../../comum/arte/silhueta';
import { PARTIDA } from '../../../tokens';
import { Camada } from '../../../comum/motor/Camada';
import type { Pincel } from '../../../comum/motor/Pincel';
import type { PartidaObservada } from '../../PartidaObservada';
import { CenaDaSala } from '../CenaDaSala';
import { Z } from '../medidas';
import './chefe.css';

const EM_VOLTA = [vec(-1, 0), vec(1, 0), vec(0, -1), vec(0, 1)];
let aura: HTMLCanvasElement | undefined;

/** Dá presença a quem guarda a saída: uma aura em volta dele, e o nome e a vida no alto do palco. */
@injectable()
export class Chefe extends Camada {
  private readonly faixa = document.createElement('div');

  /**
   * @param partida - Onde ele mora.
   * @param cena - Onde ele aparece.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
  ) {
    super(cena, Z.chao);
    this.faixa.className = 'cena-chefe';
    this.faixa.hidden = true;
    cena.motor.moldura.append(this.faixa);
    partida.observar('mudou', () => this.anunciar());
  }

  /** Tira a faixa da página. */
  @preDestroy()
  encerrar(): void {
    this.faixa.remove();
  }

  /** A aura pulsa, e fica da cor do fogo quando ele anuncia um ataque. */
  protected desenhar(pincel: Pincel): void {
    const { chefe } = this;
    const ator = chefe && this.cena.elenco.get(chefe.id);
    if (!ator) return;
    const cor = chefe.casasAmeacadas.length > 0 ? CORES.laranja : CORES.lilas;
    const centro = ator.pos.add(ator.offset);
    const opacidade = this.cena.motor.sono.respiros % 2 === 0 ? 1 : 0.75;
    pincel.carimbar(silhueta((aura ??= pintarAura()), cor), centro, { opacidade });
    for (const imagem of ator.desenho.imagens) {
      const jeito = { espelhado: ator.graphics.flipHorizontal, opacidade };
      for (const lado of EM_VOLTA) pincel.carimbar(silhueta(imagem, cor), centro.add(lado), jeito);
    }
  }

  private get chefe(): Personagem | undefined {
    return this.partida.jogo.visao.inimigos.find(
      ({ guardaASaida, oculto }) => guardaASaida && !oculto,
    );
  }

  private anunciar(): void {
    const { chefe, faixa } = this;
    faixa.hidden = !chefe;
    if (!chefe) return;
    faixa.textContent = `${chefe.ficha.nome} · ${chefe.vida}/${chefe.vidaMaxima}`;
    faixa.style.setProperty('--vida', `${(100 * chefe.vida) / chefe.vidaMaxima}%`);
    // A faixa sai da frente quando a briga sobe para junto dela.
    faixa.classList.toggle(
      'embaixo',
      Math.min(chefe.posicao.y, this.partida.jogo.heroi.posicao.y) < 3,
    );
  }
}

function pintarAura(): HTMLCanvasElement {
  const tela = criarTela(48);
  for (const raio of [11, 15, 19, 24]) {
    tela.fillStyle = 'rgba(255, 255, 255, 0.13)';
    tela.beginPath();
    tela.arc(24, 24, raio, 0, 2 * Math.PI);
    tela.fill();
  }
  return tela.canvas;
}
