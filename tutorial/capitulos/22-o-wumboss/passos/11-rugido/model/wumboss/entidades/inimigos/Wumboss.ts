import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import { Inimigo } from '../../Inimigo';
import { sortearDesabamento } from '../../regras/desabamento';
import type { Submundo } from '../../Submundo';

/** O dono do Submundo. Revida cada golpe de perto e, de tempos em tempos, faz o teto desabar. */
export class Wumboss extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'wumboss',
    nome: 'Wumboss',
    descricao: 'Revida cada golpe de perto. Quando ele rugir, saia das casas marcadas.',
    simbolo: 'w',
    emoji: '👿',
  };

  readonly vidaMaxima = 20;
  readonly ataque = 8;
  readonly defesa = 4;
  override readonly turnosPorPasso = 2;
  override readonly guardaASaida = true;
  override readonly revida = true;
  /** Quantas ações comuns ele faz entre um rugido e outro. */
  readonly acoesEntreRugidos = 2;
  private folego = 0;
  private pedras: readonly Posicao[] = [];

  override get pose(): string {
    return this.pedras.length > 0 ? 'rugindo' : 'normal';
  }

  override get casasAmeacadas(): readonly Posicao[] {
    return this.pedras;
  }

  protected override agir(jogo: Submundo): void {
    if (this.folego >= this.acoesEntreRugidos) this.pedras = sortearDesabamento(jogo);
    if (this.pedras.length === 0) {
      this.folego++;
      return super.agir(jogo);
    }
    this.folego = 0;
    const aviso = 'O Wumboss ruge, e o teto racha. Saia das casas marcadas!';
    jogo.anunciar('ameacou', { inimigo: this, aviso });
  }

  protected override aoMorrer(jogo: Submundo): void {
    super.aoMorrer(jogo);
    if (jogo.sala.saidas.length > 0) jogo.narrar('Ouve-se uma grade subir. Corra para a saída!');
  }
}
