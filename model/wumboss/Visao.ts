import { caminhoMaisCurto } from '../grade/caminhos';
import { dentroDoRaio } from '../grade/linhaDeVisao';
import { ordemDeLeitura } from '../grade/posicoes';
import type { Posicao } from '../nucleo/Posicao';
import type { Inimigo } from './Inimigo';
import type { Item } from './Item';
import type { Sala } from './Sala';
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

  /** Os itens do chão que o herói vê agora, ou que o mapa mostra. */
  get itens(): Item[] {
    const { heroi, sala } = this.jogo;
    return sala.itens.filter(({ posicao }) => heroi.temMapa || this.enxerga(posicao));
  }

  /** As salas que o herói sabe que existem. */
  get salas(): Sala[] {
    const { heroi, caverna } = this.jogo;
    return caverna.salas.filter((sala) => sala.visitada || heroi.temMapa);
  }

  /** Diz se o herói vê esta casa agora. */
  enxerga(casa: Posicao): boolean {
    const { heroi, sala } = this.jogo;
    if (!sala.celulas.em(casa)) return false;
    return dentroDoRaio(heroi.posicao, casa, heroi.visao) && sala.haVistaLivre(heroi.posicao, casa);
  }

  /** Diz se o herói sabe qual é o terreno desta casa, porque já a viu ou porque tem o mapa. */
  conhece(casa: Posicao, sala: Sala = this.jogo.sala): boolean {
    const celula = sala.celulas.em(casa);
    return celula !== undefined && (celula.vista || (sala.visitada && this.jogo.heroi.temMapa));
  }

  /** O caminho mais curto até uma casa, só por onde o herói sabe que é seguro pisar. */
  rotaAte(destino: Posicao): Posicao[] | undefined {
    const { heroi, sala } = this.jogo;
    const segura = (casa: Posicao): boolean => {
      const { terreno, criatura } = sala.celula(casa);
      if (!this.conhece(casa) || (criatura && this.enxerga(casa))) return false;
      return terreno.oculto || (terreno.aceitaInimigos && !terreno.perigoso);
    };
    if (!this.conhece(destino) || sala.celula(destino).terreno.solido) return undefined;
    return caminhoMaisCurto(sala.celulas, heroi.posicao, destino, segura);
  }

  /** Olha em volta: guarda o terreno na memória e alerta os inimigos que apareceram. */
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
    for (const inimigo of sala.inimigos) {
      if (inimigo.alerta || !this.enxerga(inimigo.posicao)) continue;
      this.jogo.vigia.tentar(inimigo, 'aoSerAvistado', () => inimigo.aoSerAvistado(this.jogo));
    }
  }
}
