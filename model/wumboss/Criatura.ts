import { Entidade } from '../nucleo/Entidade';
import type { ResumoDeEntidade } from '../nucleo/Jogo';
import type { Posicao } from '../nucleo/Posicao';
import { semVigia } from '../nucleo/Vigia';
import type { Celula } from './Celula';
import type { Efeito } from './Efeito';
import type { Heroi } from './entidades/herois/Heroi';
import type { Atributo, Modificador } from './Modificador';
import type { Submundo } from './Submundo';

/** De que lado alguém está: com o herói, contra ele, ou de nenhum. */
export type Faccao = 'aliada' | 'hostil' | 'neutra';

/** Quem tem vida, anda e briga: o herói, os inimigos e os habitantes. */
export abstract class Criatura extends Entidade {
  /** Que tipo de criatura ela é. */
  abstract readonly categoria: 'heroi' | 'inimigo' | 'habitante';
  /** A vida com que ela começa. */
  abstract readonly vidaMaxima: number;
  /** A força dos seus golpes, sem contar os bônus. */
  abstract readonly ataque: number;
  /** Quanto ela desconta de cada golpe que leva, sem contar os bônus. */
  abstract readonly defesa: number;
  /** O menor dano que um golpe dela causa. */
  protected abstract readonly danoMinimo: number;
  /** O lado em que ela começa. */
  protected abstract readonly faccaoInicial: Faccao;
  /** Quem voa não sente o terreno. */
  readonly voa: boolean = false;
  /** Os efeitos que estão valendo. */
  efeitos: readonly Efeito[] = [];
  /** O lado para o qual ela passou, se já mudou. */
  protected novaFaccao: Faccao | undefined = undefined;
  // Guardamos o dano, e não a vida, porque aqui a vidaMaxima da subclasse ainda não existe.
  private danoSofrido = 0;

  /** De que lado ela está agora. */
  get faccao(): Faccao {
    return this.novaFaccao ?? this.faccaoInicial;
  }

  /** A vida que resta. Nunca fica negativa. */
  get vida(): number {
    return Math.max(0, this.vidaMaxima - this.danoSofrido);
  }

  /** Se ainda tem vida. */
  get viva(): boolean {
    return this.vida > 0;
  }

  /** O ataque com os bônus. */
  get ataqueTotal(): number {
    return this.ataque + this.bonusDe('ataque');
  }

  /** A defesa com os bônus. */
  get defesaTotal(): number {
    return this.defesa + this.bonusDe('defesa');
  }

  /** Se vai perder a vez. */
  get paralisada(): boolean {
    return this.modificadores.some(({ paralisa }) => paralisa);
  }

  /** Tudo o que acompanha a criatura e mexe nos seus números. */
  protected get modificadores(): readonly Modificador[] {
    return this.efeitos;
  }

  /** A soma dos bônus em um atributo. */
  bonusDe(atributo: Atributo): number {
    return this.modificadores.reduce((soma, { bonus }) => soma + (bonus[atributo] ?? 0), 0);
  }

  /** Diz se algo que ela carrega a livra deste perigo. */
  estaProtegidaDe(perigo: Entidade): boolean {
    return this.modificadores.some((um) => semVigia(um, 'protegeDe', () => um.protegeDe(perigo)));
  }

  /** Diz se as duas estão em lados opostos. Quem é neutro não tem rivais. */
  ehRivalDe(outra: Criatura): boolean {
    return this.faccao !== outra.faccao && this.faccao !== 'neutra' && outra.faccao !== 'neutra';
  }

  /** Quanto um golpe dela tiraria do alvo. */
  danoContra(alvo: Criatura): number {
    return Math.max(this.danoMinimo, this.ataqueTotal - alvo.defesaTotal);
  }

  /** Vai para uma casa desocupada da sala e sente o terreno de lá. */
  andar(para: Posicao, jogo: Submundo): void {
    jogo.anunciar('andou', { criatura: this, de: this.posicao, para });
    jogo.sala.mover(this, para);
    const { terreno } = jogo.sala.celula(para);
    if (!this.voa) jogo.vigia.tentar(terreno, 'aoPisar', () => terreno.aoPisar(this, jogo));
  }

  /** Dá um golpe. Se o alvo sobreviver, ele pode reagir. */
  golpear(alvo: Criatura, jogo: Submundo): void {
    const dano = this.danoContra(alvo);
    jogo.anunciar('golpeou', { atacante: this, alvo, dano, de: this.posicao, para: alvo.posicao });
    alvo.perderVida(dano, this, jogo);
    if (!alvo.viva) return;
    for (const um of alvo.modificadores) {
      jogo.vigia.tentar(um, 'aoLevarGolpe', () => um.aoLevarGolpe(this, dano, jogo));
    }
    jogo.vigia.tentar(alvo, 'aoLevarGolpe', () => alvo.aoLevarGolpe(this, jogo));
  }

  /** Sofre um dano que não vem de um golpe, e por isso ignora a defesa. */
  receberDano(dano: number, causa: Entidade, jogo: Submundo): void {
    if (!this.viva) return;
    if (jogo.vigia.tentar(this, 'protegeDe', () => this.estaProtegidaDe(causa))) return;
    jogo.anunciar('feriu', { alvo: this, dano, causa, onde: this.posicao });
    this.perderVida(dano, causa, jogo);
  }

  /** Recupera vida, sem passar da máxima. */
  curar(pontos: number, jogo: Submundo): void {
    const recuperados = Math.min(pontos, this.danoSofrido);
    this.danoSofrido -= recuperados;
    jogo.anunciar('curou', { alvo: this, pontos: recuperados });
  }

  /** Passa a sofrer um efeito. Se já havia um do mesmo tipo, a contagem recomeça. */
  receberEfeito(efeito: Efeito): void {
    if (this.estaProtegidaDe(efeito)) return;
    this.efeitos = [...this.efeitos.filter(({ tipo }) => tipo !== efeito.tipo), efeito];
  }

  /** Um turno passa: agem o terreno sob os pés, os itens e os efeitos. */
  sentirOTempo(jogo: Submundo): void {
    const { terreno } = jogo.sala.celula(this.posicao);
    if (!this.voa) jogo.vigia.tentar(terreno, 'aCadaTurno', () => terreno.aCadaTurno(this, jogo));
    for (const um of this.modificadores) {
      jogo.vigia.tentar(um, 'aCadaTurno', () => um.aCadaTurno(this, jogo));
    }
    for (const efeito of this.efeitos) efeito.envelhecer();
    this.efeitos = this.efeitos.filter((efeito) => efeito.turnosRestantes > 0);
  }

  /** Fica em cima de uma célula. Quem chama é a `Sala`. */
  ocuparCelula(celula: Celula): void {
    celula.receberCriatura(this);
  }

  /** Como ela aparece para outros programas. */
  resumirParaFora(): ResumoDeEntidade {
    return { tipo: this.tipo, ...this.posicao, vida: this.vida };
  }

  /** Gancho: o herói tentou entrar na casa dela. Para não gastar o turno, lance `JogadaRecusada`. */
  aoEsbarrar(_heroi: Heroi, _jogo: Submundo): void {}

  /** Gancho: levou um golpe e sobreviveu. */
  protected aoLevarGolpe(_atacante: Criatura, _jogo: Submundo): void {}

  /** A vida acabou. */
  protected abstract morrer(causa: Entidade, jogo: Submundo): void;

  private perderVida(dano: number, causa: Entidade, jogo: Submundo): void {
    if (!this.viva) return;
    this.danoSofrido += dano;
    if (this.vida > 0) return;
    jogo.anunciar('morreu', { criatura: this, causa });
    this.morrer(causa, jogo);
  }
}
