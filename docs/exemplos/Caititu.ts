// Um inimigo que muda de humor
// Exemplo de model/wumboss/Personagem: acalmar, podePisar
// Exemplo de model/wumboss/Criatura: aoLevarGolpe
// Exemplo de model/nucleo/Entidade: pose
// Vai em model/wumboss/entidades/inimigos/
import type { Ficha } from '../../model/nucleo/Ficha';
import type { Criatura } from '../../model/wumboss/Criatura';
import { Inimigo } from '../../model/wumboss/Inimigo';
import type { Submundo } from '../../model/wumboss/Submundo';
import type { Terreno } from '../../model/wumboss/Terreno';

/** Depois de apanhar, bate mais forte e nem olha onde pisa. */
export class Caititu extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'caititu',
    nome: 'Caititu',
    simbolo: 'n',
    emoji: '🐗',
    frequencia: 1,
  };

  readonly vidaMaxima = 5;
  readonly defesa = 0;
  private bravo = false;

  get ataque(): number {
    return this.bravo ? 4 : 2;
  }

  override get pose(): string {
    return this.bravo ? 'bravo' : 'normal';
  }

  override podePisar(terreno: Terreno): boolean {
    return this.bravo ? terreno.aceitaInimigos : super.podePisar(terreno);
  }

  override acalmar(): void {
    super.acalmar();
    this.bravo = false;
  }

  protected override aoLevarGolpe(_atacante: Criatura, jogo: Submundo): void {
    if (!this.bravo) jogo.narrar('O Caititu arrepia o pelo e bate os dentes.');
    this.bravo = true;
  }
}
