import type { Ficha } from '../../../nucleo/Ficha';
import type { Criatura } from '../../Criatura';
import { Inimigo } from '../../Inimigo';
import type { Submundo } from '../../Submundo';
import { Envenenado } from '../efeitos/Envenenado';

/** Vem reto por cima do veneno e dos poços, e o ferrão dela não liga para armadura. */
export class Vespa extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'vespa',
    nome: 'Vespa',
    artigo: 'a',
    descricao: 'Voa sobre veneno e poços, e a picada envenena. Deixe que venha: um golpe basta.',
    simbolo: 'ê',
    emoji: '🐝',
    frequencia: 1,
    primeiraSala: 2,
    modo: 'expedicao',
  };

  readonly vidaMaxima = 1;
  readonly ataque = 2;
  readonly defesa = 0;
  override readonly voa = true;

  override golpear(alvo: Criatura, jogo: Submundo): void {
    super.golpear(alvo, jogo);
    alvo.receberEfeito(new Envenenado());
  }

  /** Não deixa flechas: elas poderiam cair no meio do veneno. */
  protected override aoMorrer(): void {}
}
