import { vizinhas } from '../../../grade/posicoes';
import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import { Inimigo } from '../../Inimigo';
import type { Submundo } from '../../Submundo';

/** Um bote dele acaba com qualquer herói. Por sorte, ele sempre se agacha antes. */
export class Gatinho extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'gatinho',
    nome: 'Gatinho Fofo',
    descricao: 'Não se engane. Quando ele se agachar, ataque ou saia de perto.',
    simbolo: 'c',
    emoji: '🐱',
    frequencia: 1,
    primeiraSala: 2,
  };

  readonly vidaMaxima = 1;
  readonly ataque = 999;
  readonly defesa = 0;
  private agachado = false;

  override get pose(): string {
    return this.agachado ? 'agachado' : 'normal';
  }

  override get casasAmeacadas(): readonly Posicao[] {
    return this.agachado ? vizinhas(this.posicao) : [];
  }

  protected override agir(jogo: Submundo): void {
    if (this.estaAoLadoDe(jogo.heroi) && !this.agachado) {
      this.agachado = true;
      const aviso = 'O Gatinho Fofo se agacha para o bote. Ataque ou saia de perto, já!';
      jogo.anunciar('ameacou', { inimigo: this, aviso });
    } else {
      this.agachado = false;
      super.agir(jogo);
    }
  }
}
