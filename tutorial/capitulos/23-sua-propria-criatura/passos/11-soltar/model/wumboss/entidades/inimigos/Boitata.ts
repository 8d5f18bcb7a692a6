import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import { Inimigo } from '../../Inimigo';
import type { Submundo } from '../../Submundo';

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

  get aceso(): boolean {
    return this.fogo > 0;
  }

  get ataque(): number {
    return this.aceso ? 5 : 2;
  }

  override get pose(): string {
    return this.aceso ? 'normal' : 'apagado';
  }

  override andar(para: Posicao, jogo: Submundo): void {
    const origem = jogo.sala.celula(this.posicao);
    super.andar(para, jogo);
    if (!this.aceso || !origem.livre) return;
    origem.trocarTerreno(jogo.fabrica.criar('brasa', 'terreno'));
    this.fogo--;
    if (!this.aceso) jogo.narrar('O fogo do Boitatá acabou. É agora!');
  }
}
