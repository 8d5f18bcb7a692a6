import { vizinhas } from '../../../grade/posicoes';
import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import type { Criatura } from '../../Criatura';
import { Inimigo } from '../../Inimigo';
import type { Submundo } from '../../Submundo';

/** Passa por baú até alguém chegar ao lado dele. Quem o derrota fica com o que ele guardava. */
export class Mimico extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'mimico',
    nome: 'Mímico',
    descricao: 'Finge ser um baú. Quando ele abrir a boca, recue; bata enquanto ele descansa.',
    simbolo: 'í',
    emoji: '🧰',
    frequencia: 1,
    primeiraSala: 3,
    modo: 'expedicao',
  };

  readonly vidaMaxima = 6;
  readonly ataque = 6;
  readonly defesa = 0;
  override readonly turnosPorPasso = 2;
  override readonly disfarce = 'Baú';

  override get oculto(): boolean {
    return !this.alerta;
  }

  override get pose(): string {
    return this.oculto ? 'disfarcado' : 'normal';
  }

  override get casasAmeacadas(): readonly Posicao[] {
    return this.ageNoProximoTurno ? vizinhas(this.posicao) : [];
  }

  /** Ser visto não basta para acordá-lo. E quem acorda só age no turno seguinte: dá para recuar. */
  override aoSerAvistado(jogo: Submundo): void {
    if (!this.estaAoLadoDe(jogo.heroi)) return;
    this.alerta = true;
    const aviso = 'O baú tem dentes: é um Mímico! Saia de perto antes da mordida.';
    jogo.anunciar('ameacou', { inimigo: this, aviso });
  }

  protected override aoLevarGolpe(_atacante: Criatura, jogo: Submundo): void {
    if (this.oculto) super.aoSerAvistado(jogo);
  }

  protected override aoMorrer(jogo: Submundo): void {
    jogo.fazerSurgir(jogo.fabrica.criar('cogumelo', 'item'), this.posicao);
  }
}
