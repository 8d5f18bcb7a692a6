import type { Posicao } from '../../../model/nucleo/Posicao';
import type { Fantasma } from '../../../model/pacgo/Fantasma';
import type { Jogador } from '../../../model/pacgo/Jogador';
import type { PacGo } from '../../../model/pacgo/PacGo';
import type { Personagem } from '../../../model/pacgo/Personagem';
import type { Arte } from '../../comum/arte/Arte';
import { CORES } from '../../comum/arte/cores';
import { letreiro } from '../../comum/arte/letreiro';
import type { Quadros } from '../../comum/fliperama/Apresentacao';
import type { Pincel } from '../../comum/motor/Pincel';
import { centroDe } from '../../wumboss/cena/medidas';
import { Deslize } from './Deslize';
import { emSegundos, quadrosDoFantasma, quadrosDoJogador } from './figurino';

/** Escolhe o quadro da vez, em um sprite que troca de quadro a cada `duracao` milissegundos. */
export type Folhear = (quadros: Quadros, duracao: number) => HTMLCanvasElement | undefined;

/** Desenha quem anda pelo labirinto. Os instantes são contados em tiques, com a fração. */
export class Bonecos {
  private readonly deslizes = new Map<Personagem, Deslize>();

  /**
   * @param jogo - O que mostrar.
   * @param arte - Os sprites.
   * @param folhear - Quem anima os sprites.
   */
  constructor(
    private readonly jogo: PacGo,
    private readonly arte: Arte,
    private readonly folhear: Folhear,
  ) {
    for (const quem of [...jogo.fantasmas, ...jogo.jogadores]) {
      this.deslizes.set(quem, new Deslize(quem));
    }
  }

  /** Confere quem mudou de casa. */
  acompanhar(): void {
    for (const deslize of this.deslizes.values()) deslize.acompanhar(this.jogo.turno);
  }

  /** Onde alguém aparece, em casas. */
  onde(quem: Personagem, instante: number): Posicao {
    return this.deslizes.get(quem)?.onde(instante) ?? quem.posicao;
  }

  /** Desenha os fantasmas e, por cima, os jogadores. */
  desenhar(pincel: Pincel, instante: number): void {
    for (const fantasma of this.jogo.fantasmas) this.desenharFantasma(pincel, fantasma, instante);
    for (const jogador of this.jogo.vivos) this.desenharJogador(pincel, jogador, instante);
  }

  private desenharFantasma(pincel: Pincel, fantasma: Fantasma, instante: number): void {
    const { jogo, arte } = this;
    if (fantasma.presente) {
      const ritmo = 110 * fantasma.tiquesPorPasso;
      const imagem = this.folhear(quadrosDoFantasma(fantasma, jogo, arte), ritmo);
      return this.carimbar(pincel, fantasma, imagem, this.onde(fantasma, instante));
    }
    const { x, y } = centroDe(fantasma.inicio);
    const segundos = emSegundos(fantasma.volta.restante, jogo);
    pincel.carimbar(arte.quadros('lapide')[0], { x, y });
    pincel.carimbar(letreiro(String(segundos), CORES.branco), { x, y: y - 5 });
  }

  private desenharJogador(pincel: Pincel, jogador: Jogador, instante: number): void {
    const { poder, jogadores } = this.jogo;
    const quadros = quadrosDoJogador(jogador, this.arte);
    const andando = this.deslizes.get(jogador)?.falta(instante);
    const casa = this.onde(jogador, instante);
    // Parados no mesmo início, um taparia o outro: cada um chega para o lado das suas teclas.
    const desvio = jogadores.length === 1 || jogador.rumo ? 0 : jogador.numero === 1 ? 0.3 : -0.3;
    const lugar = { x: casa.x + desvio, y: casa.y };
    this.carimbar(pincel, jogador, andando ? this.folhear(quadros, 100) : quadros[0], lugar);

    const { x, y } = centroDe(lugar);
    if (jogador.protecao.correndo) pincel.carimbar(this.arte.quadros('bolha')[0], { x, y });
    if (!jogador.rumo) {
      pincel.carimbar(letreiro(String(jogador.numero), CORES.ouro), { x, y: y - 12 });
    } else if (poder.correndo) {
      const barra = Math.min(14, Math.ceil(poder.restante / 7));
      pincel.retangulo(x - 8, y - 13, 16, 4, CORES.contorno);
      pincel.retangulo(x - 7, y - 12, barra, 2, CORES.branco);
    }
  }

  /** Quem atravessa a borda vai sumindo de um lado enquanto aparece do outro. */
  private carimbar(
    pincel: Pincel,
    quem: Personagem,
    imagem: HTMLCanvasElement | undefined,
    { x, y }: Posicao,
  ): void {
    const { largura, altura } = this.jogo.labirinto;
    const espelhado = this.deslizes.get(quem)?.espelhado ?? false;
    const fora = quem.rumo ? Math.max(0, -x, -y, x - largura + 1, y - altura + 1) : 0;
    pincel.carimbar(imagem, centroDe({ x, y }), { espelhado, opacidade: 1 - fora });
    if (fora === 0) return;
    const oposto = (n: number, lado: number): number =>
      n < 0 ? n + lado : n > lado - 1 ? n - lado : n;
    const outroLado = centroDe({ x: oposto(x, largura), y: oposto(y, altura) });
    pincel.carimbar(imagem, outroLado, { espelhado, opacidade: fora });
  }
}
