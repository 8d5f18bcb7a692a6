import type { Espaco } from '../../../model/espaco/Espaco';
import type { Jogador } from '../../../model/espaco/Jogador';
import type { Tamanho } from '../../../model/grade/Grade';
import type { Arte } from '../../comum/arte/Arte';
import { letreiro } from '../../comum/arte/letreiro';
import { silhueta } from '../../comum/arte/silhueta';
import type { Pincel } from '../../comum/motor/Pincel';
import { retrato } from './arte/rostos';
import { fardaDe, TINTAS } from './arte/tintas';

const FUNDO = '#0d0a14';
/** Quantos pixels é preciso ter, de cada lado do espaço, para os retratos aparecerem. */
const LARGURA_DO_LADO = 88;

/** O que fica em volta do espaço: a moldura e, se a janela for larga, os retratos dos pilotos. */
export class Arquibancada {
  /**
   * @param jogo - O que mostrar.
   * @param arte - Os sprites.
   * @param espaco - O tamanho do que fica no meio.
   */
  constructor(
    private readonly jogo: Espaco,
    private readonly arte: Arte,
    private readonly espaco: Tamanho,
  ) {}

  /** Cobre tudo o que passa da borda, como a metade de uma nave que está dando a volta. */
  desenhar(pincel: Pincel, tela: Tamanho, tempo: number): void {
    const { largura, altura } = this.espaco;
    const sobra = Math.max(0, tela.largura - largura) / 2;
    const margens = [
      [Math.ceil(Math.max(sobra, (tela.altura - altura) / 2)) + 8, FUNDO],
      [2, TINTAS.noite],
      [1, TINTAS.pedra],
    ] as const;
    for (const [margem, cor] of margens) {
      for (const x of [-margem, largura])
        pincel.retangulo(x, -margem, margem, altura + 2 * margem, cor);
      for (const y of [-margem, altura]) pincel.retangulo(0, y, largura, margem, cor);
    }
    if (sobra < LARGURA_DO_LADO) return;
    const recuo = Math.round(Math.min(sobra / 2, 64));
    this.desenharPiloto(pincel, this.jogo.jogadores[0], -recuo, tempo);
    this.desenharPiloto(pincel, this.jogo.jogadores[1], largura + recuo, tempo + 1300);
  }

  private desenharPiloto(pincel: Pincel, jogador: Jogador, x: number, tempo: number): void {
    const { jogo, arte } = this;
    const y = this.espaco.altura / 2 - 20;
    const [sombra, cor, luz] = fardaDe(jogador.numero);
    pincel.retangulo(x - 38, y - 38, 76, 72, cor);
    pincel.retangulo(x - 38, y - 38, 76, 1, luz);
    pincel.retangulo(x - 36, y - 36, 72, 68, sombra);

    const inteira = jogo.navesInteiras.some((nave) => nave.jogador === jogador);
    const pose = inteira && jogo.fase === 'explosao' ? 'feliz' : 'normal';
    const olhosFechados = !inteira || tempo % 3700 > 3550;
    pincel.carimbar(retrato(arte, jogador.gato, 64, pose, Number(olhosFechados)), { x, y });
    pincel.carimbar(letreiro(String(jogador.numero), TINTAS.branco, cor), { x, y: y - 38 });

    const [sardinha] = arte.quadros('sardinha');
    for (let i = 0; sardinha && i < jogo.meta; i++) {
      const figura = i < jogador.pontos ? sardinha : silhueta(sardinha, TINTAS.noite);
      pincel.carimbar(figura, { x: x + 22 * (i - (jogo.meta - 1) / 2), y: y + 48 });
    }
  }
}
