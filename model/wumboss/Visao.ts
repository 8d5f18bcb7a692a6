import { caminhoMaisCurto } from '../grade/caminhos';
import { dentroDoRaio } from '../grade/linhaDeVisao';
import { mesmaPosicao, ordemDeLeitura } from '../grade/posicoes';
import type { Posicao } from '../nucleo/Posicao';
import type { Habitante } from './Habitante';
import type { Inimigo } from './Inimigo';
import type { Item } from './Item';
import type { Personagem } from './Personagem';
import type { Sala } from './Sala';
import type { Submundo } from './Submundo';

/** O que o herói vê e o que ele lembra. As telas perguntam aqui o que podem mostrar. */
export class Visao {
  /** @param jogo - O jogo em que o herói está. */
  constructor(private readonly jogo: Submundo) {}

  /** As criaturas que o herói vê agora, em ordem de leitura. Inclui as que estão ocultas. */
  get personagens(): (Inimigo | Habitante)[] {
    const vistos = this.jogo.sala.personagens.filter(({ posicao }) => this.enxerga(posicao));
    return vistos.sort((a, b) => ordemDeLeitura(a.posicao, b.posicao));
  }

  /** Delas, as que são hostis. */
  get inimigos(): Personagem[] {
    return this.personagens.filter(({ faccao }) => faccao === 'hostil');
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

  /** Quem o herói vê nesta casa. Atacar no escuro não revela quem está lá. */
  personagemEm(casa: Posicao): Personagem | undefined {
    return this.personagens.find(({ posicao }) => mesmaPosicao(posicao, casa));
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
      const noCaminho = criatura && criatura.faccao !== 'aliada' && this.enxerga(casa);
      if (!this.conhece(casa) || noCaminho) return false;
      return terreno.oculto || (terreno.aceitaInimigos && !terreno.perigoso);
    };
    if (!this.conhece(destino)) return undefined;
    const { terreno } = sala.celula(destino);
    if (terreno.solido && !terreno.aoEsbarrar) return undefined;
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
    for (const um of sala.personagens) {
      if (um.alerta || !this.enxerga(um.posicao)) continue;
      this.jogo.vigia.tentar(um, 'aoSerAvistado', () => um.aoSerAvistado(this.jogo));
    }
  }
}
