import type { Ficha } from '../../../nucleo/Ficha';
import type { Criatura } from '../../Criatura';
import { Item } from '../../Item';
import type { Submundo } from '../../Submundo';
import { Furia } from '../efeitos/Furia';
import type { Heroi } from '../herois/Heroi';

/** Um frasco que dá força por pouco tempo e depois se enche de novo, sozinho. */
export class Elixir extends Item {
  static readonly ficha: Ficha = {
    id: 'elixir',
    nome: 'Elixir',
    descricao: 'Ataque +4 por 5 turnos. Depois, leva 10 turnos para encher.',
    simbolo: 'p',
    emoji: '🧪',
  };

  override readonly verbo = 'beber';
  /** Quanto ele leva para encher, depois que o efeito passa. */
  readonly turnosParaEncher = 10;
  private espera = 0;

  override get turnosDeEspera(): number {
    return this.espera;
  }

  override get pose(): string {
    return this.espera > 0 ? 'vazio' : 'normal';
  }

  override impedimento(): string | undefined {
    if (this.espera === 0) return undefined;
    const falta = this.espera === 1 ? 'Falta 1 turno' : `Faltam ${this.espera} turnos`;
    return `O frasco está vazio. ${falta} para ele encher.`;
  }

  override usar(heroi: Heroi): void {
    const furia = new Furia();
    heroi.receberEfeito(furia);
    this.espera = furia.duracao + this.turnosParaEncher;
  }

  override aCadaTurno(_dono: Criatura, jogo: Submundo): void {
    if (this.espera === 0) return;
    this.espera--;
    if (this.espera === this.turnosParaEncher) jogo.narrar('O efeito do Elixir passou.');
    if (this.espera === 0) jogo.narrar('O frasco de Elixir está cheio de novo.');
  }
}
