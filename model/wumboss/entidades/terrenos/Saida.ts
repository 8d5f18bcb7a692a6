import type { Ficha } from '../../../nucleo/Ficha';
import type { Criatura } from '../../Criatura';
import { chegarASaida } from '../../vitoria';
import type { Sala } from '../../Sala';
import type { Submundo } from '../../Submundo';
import { Terreno } from '../../Terreno';

/** A escada para a luz do dia. Pisar nela é a vitória. */
export class Saida extends Terreno {
  static readonly ficha: Ficha = {
    id: 'saida',
    nome: 'Saída',
    artigo: 'a',
    descricao: 'A escada para fora do Submundo.',
    simbolo: '>',
    emoji: '🪜',
  };

  private fechada = false;

  override get pose(): string {
    return this.fechada ? 'fechada' : 'normal';
  }

  override get aceitaInimigos(): boolean {
    return !this.fechada;
  }

  override impedimento(): string | undefined {
    return this.fechada ? 'A grade da saída só sobe quando o guardião desta sala cair.' : undefined;
  }

  override aoMudarASala(sala: Sala): void {
    this.fechada = sala.hostis.some((hostil) => hostil.guardaASaida);
  }

  override aoPisar(criatura: Criatura, jogo: Submundo): void {
    if (criatura === jogo.heroi) chegarASaida(jogo);
  }
}
