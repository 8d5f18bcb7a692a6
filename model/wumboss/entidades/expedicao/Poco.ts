import { vizinhas } from '../../../grade/posicoes';
import type { Ficha } from '../../../nucleo/Ficha';
import type { Criatura } from '../../Criatura';
import type { Sala } from '../../Sala';
import type { Submundo } from '../../Submundo';
import { Terreno } from '../../Terreno';

/** Um buraco que passa por chão até o herói sentir a brisa que sobe dele. */
export class Poco extends Terreno {
  static readonly ficha: Ficha = {
    id: 'poco',
    nome: 'Poço',
    descricao: 'A queda tira 4 de vida, com ou sem armadura. A brisa avisa onde há um.',
    simbolo: 'ç',
    emoji: '🕳️',
    modo: 'expedicao',
  };

  override readonly perigoso = true;
  /** O dano da queda, que ignora a defesa. */
  readonly danoDaQueda = 4;
  private descoberto = false;

  override get oculto(): boolean {
    return !this.descoberto;
  }

  /** Deixa de passar por chão, para sempre. */
  revelar(): void {
    this.descoberto = true;
  }

  /** Só fica escondido o poço a que não se chega sem passar por uma brisa. */
  override aoMudarASala(sala: Sala): void {
    const semAviso = vizinhas(this.posicao).some((casa) => {
      const terreno = sala.celulas.em(casa)?.terreno;
      return terreno && !terreno.solido && terreno.tipo !== 'brisa';
    });
    if (semAviso) this.revelar();
  }

  override aoPisar(criatura: Criatura, jogo: Submundo): void {
    // Quem começa a partida em cima da brisa ainda não foi avisado, e por isso não se machuca.
    if (this.oculto) jogo.narrar('O chão some sob os seus pés, mas você se agarra à beirada!');
    else criatura.receberDano(this.danoDaQueda, this, jogo);
    this.revelar();
  }
}
