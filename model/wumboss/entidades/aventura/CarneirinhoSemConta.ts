import { direcaoEntre, mesmaPosicao, vizinha } from '../../../grade/posicoes';
import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import { Inimigo } from '../../Inimigo';
import type { Submundo } from '../../Submundo';

/** Um ataque anunciado leva dois turnos: no primeiro ele marca as casas, no segundo corre por elas. */
export class CarneirinhoSemConta extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'carneirinho-sem-conta',
    nome: 'Carneirinho Bravo',
    descricao:
      'Foi contado vezes demais. Saia da frente da marrada, e bata enquanto ele está zonzo.',
    emoji: '🐏',
  };

  readonly vidaMaxima = 4;
  readonly ataque = 3;
  readonly defesa = 0;
  private pista: readonly Posicao[] = [];
  private zonzo = false;

  override get pose(): string {
    if (this.zonzo) return 'zonzo';
    return this.pista.length > 0 ? 'bufando' : 'normal';
  }

  override get casasAmeacadas(): readonly Posicao[] {
    return this.pista;
  }

  override acalmar(): void {
    super.acalmar();
    this.pista = [];
  }

  /** Arrancado do lugar, ele perde o embalo. */
  aoSerPuxado(casa: Posicao, jogo: Submundo): void {
    if (this.cabeEm(casa, jogo)) this.andar(casa, jogo);
    this.pista = [];
    this.zonzo = true;
  }

  protected override agir(jogo: Submundo): void {
    if (this.zonzo) this.zonzo = false;
    else if (this.pista.length > 0) this.darMarrada(jogo);
    else this.mirar(jogo);
  }

  /** Em vez de flechas, deixa um pouco de lã. Já tricotada. */
  protected override aoMorrer(jogo: Submundo): void {
    jogo.narrar('Ele pula uma cerca que só ele vê, e some. Fica uma meia de lã.');
    jogo.fazerSurgir(jogo.fabrica.criar('meia-sem-par', 'item'), this.posicao);
  }

  /** Só ameaça se o herói está em linha reta, a até três passos, e com o caminho livre. */
  private mirar(jogo: Submundo): void {
    const alvo = jogo.heroi.posicao;
    const direcao = direcaoEntre(this.posicao, alvo);
    let casa = vizinha(this.posicao, direcao);
    const pista = [casa];
    while (pista.length < 3 && this.cabeEm(casa, jogo)) {
      casa = vizinha(casa, direcao);
      pista.push(casa);
    }
    if (!mesmaPosicao(casa, alvo)) return this.darUmPassoAte(alvo, jogo);
    this.pista = pista;
    const aviso = 'O Carneirinho Bravo cisca o chão. Saia das casas marcadas!';
    jogo.anunciar('ameacou', { inimigo: this, aviso });
  }

  private darMarrada(jogo: Submundo): void {
    for (const casa of this.pista) {
      const { criatura } = jogo.sala.celula(casa);
      if (criatura && this.ehRivalDe(criatura)) this.golpear(criatura, jogo);
      if (!this.viva || !this.cabeEm(casa, jogo)) break;
      this.andar(casa, jogo);
    }
    this.pista = [];
    this.zonzo = true;
  }
}
