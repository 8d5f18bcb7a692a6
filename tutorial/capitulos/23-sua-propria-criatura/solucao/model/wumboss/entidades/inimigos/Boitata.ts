import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import { Inimigo } from '../../Inimigo';
import type { Submundo } from '../../Submundo';

/**
 * A cobra de fogo. Gasta o próprio fogo para deixar uma {@link Brasa} a cada passo.
 *
 * Quem foge dela troca uma luta difícil por uma sala cheia de brasas.
 */
export class Boitata extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'boitata',
    nome: 'Boitatá',
    descricao: 'Deixa brasas por onde passa. Corra até o fogo dele acabar.',
    simbolo: '$',
    emoji: '🐉',
    frequencia: 2,
    primeiraSala: 2,
  };

  readonly vidaMaxima = 6;
  readonly defesa = 0;
  override readonly voa = true;
  private fogo = 5;

  /** Se ainda tem fogo. Apagado, ele morde fraco e não deixa rastro. */
  get aceso(): boolean {
    return this.fogo > 0;
  }

  get ataque(): number {
    return this.aceso ? 5 : 2;
  }

  override get pose(): string {
    return this.aceso ? 'normal' : 'apagado';
  }

  /**
   * Anda e, se a casa de onde saiu era chão livre, deixa uma brasa nela.
   *
   * @param para - Uma casa sem outra criatura.
   * @param jogo - A partida, que fornece a brasa.
   */
  override andar(para: Posicao, jogo: Submundo): void {
    const origem = jogo.sala.celula(this.posicao);
    super.andar(para, jogo);
    if (!this.aceso) return this.reacender(jogo);
    if (!origem.livre) return;
    origem.trocarTerreno(jogo.fabrica.criar('brasa', 'terreno'));
    this.fogo--;
    if (!this.aceso) jogo.narrar('O fogo do Boitatá acabou. É agora!');
  }

  private reacender(jogo: Submundo): void {
    const celula = jogo.sala.celula(this.posicao);
    if (celula.terreno.tipo !== 'brasa') return;
    celula.trocarTerreno(jogo.fabrica.criar('chao', 'terreno'));
    this.fogo = 3;
    jogo.narrar('O Boitatá engole uma brasa, e se acende de novo!');
  }
}
