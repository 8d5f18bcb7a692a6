import type { Ficha } from '../../../nucleo/Ficha';
import { Inimigo } from '../../Inimigo';
import type { Submundo } from '../../Submundo';

/** O dono do Submundo. */
export class Wumboss extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'wumboss',
    nome: 'Wumboss',
    simbolo: 'w',
    emoji: '👿',
  };

  readonly vidaMaxima = 20;
  readonly ataque = 8;
  readonly defesa = 4;
  override readonly turnosPorPasso = 2;
  override readonly guardaASaida = true;
  override readonly revida = true;

  protected override aoMorrer(jogo: Submundo): void {
    super.aoMorrer(jogo);
    if (jogo.sala.saidas.length > 0) jogo.narrar('Ouve-se uma grade subir. Corra para a saída!');
  }
}
