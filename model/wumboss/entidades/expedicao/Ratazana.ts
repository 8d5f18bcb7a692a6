import type { Ficha } from '../../../nucleo/Ficha';
import { Inimigo } from '../../Inimigo';
import { casaDeFuga } from '../../regras/fuga';
import type { Submundo } from '../../Submundo';

/** Covarde e teimosa: sai correndo depois de morder ou de apanhar, mas sempre volta. */
export class Ratazana extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'ratazana',
    nome: 'Ratazana',
    artigo: 'a',
    descricao: 'Morde, foge e volta. Não corra atrás: espere que ela chegue e ataque primeiro.',
    simbolo: 'ã',
    emoji: '🐀',
    frequencia: 3,
    modo: 'expedicao',
  };

  readonly vidaMaxima = 3;
  readonly ataque = 3;
  readonly defesa = 0;
  /** Quantos turnos dura cada fuga. */
  readonly turnosDeFuga = 3;
  private medo = 0;

  protected override agir(jogo: Submundo): void {
    if (this.medo > 0) return this.fugir(jogo);
    if (this.estaAoLadoDe(jogo.heroi)) this.medo = this.turnosDeFuga;
    super.agir(jogo);
  }

  protected override aoLevarGolpe(): void {
    this.medo = this.turnosDeFuga;
  }

  /** Encurralada, ela só se encolhe. */
  private fugir(jogo: Submundo): void {
    this.medo--;
    const refugio = casaDeFuga(this, jogo);
    if (refugio) this.andar(refugio, jogo);
  }
}
