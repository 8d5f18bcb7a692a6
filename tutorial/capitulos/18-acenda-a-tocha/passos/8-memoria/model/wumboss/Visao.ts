import { dentroDoRaio } from '../grade/linhaDeVisao';
import { ordemDeLeitura } from '../grade/posicoes';
import type { Posicao } from '../nucleo/Posicao';
import type { Inimigo } from './Inimigo';
import type { Item } from './Item';
import type { Submundo } from './Submundo';

/** O que o herói vê e o que ele lembra. As telas perguntam aqui o que podem mostrar. */
export class Visao {
  /** @param jogo - O jogo em que o herói está. */
  constructor(private readonly jogo: Submundo) {}

  /** Os inimigos que o herói vê agora, em ordem de leitura. Inclui os que estão ocultos. */
  get inimigos(): Inimigo[] {
    const vistos = this.jogo.sala.inimigos.filter(({ posicao }) => this.enxerga(posicao));
    return vistos.sort((a, b) => ordemDeLeitura(a.posicao, b.posicao));
  }

  /** Os itens do chão que o herói vê agora. */
  get itens(): Item[] {
    return this.jogo.sala.itens.filter(({ posicao }) => this.enxerga(posicao));
  }

  /** Diz se o herói vê esta casa agora. */
  enxerga(casa: Posicao): boolean {
    const { heroi, sala } = this.jogo;
    if (!sala.celulas.em(casa)) return false;
    return dentroDoRaio(heroi.posicao, casa, heroi.visao) && sala.haVistaLivre(heroi.posicao, casa);
  }

  /** Diz se o herói sabe qual é o terreno desta casa, porque já a viu. */
  conhece(casa: Posicao): boolean {
    return this.jogo.sala.celulas.em(casa)?.vista ?? false;
  }

  /** Olha em volta: guarda o terreno na memória. */
  atualizar(): void {
    const { heroi, sala } = this.jogo;
    const { posicao, visao } = heroi;
    for (let y = posicao.y - visao; y <= posicao.y + visao; y++) {
      for (let x = posicao.x - visao; x <= posicao.x + visao; x++) {
        const celula = sala.celulas.em({ x, y });
        if (!celula || celula.vista || !dentroDoRaio(posicao, celula.posicao, visao)) continue;
        celula.vista = sala.haVistaLivre(posicao, celula.posicao);
      }
    }
  }
}
