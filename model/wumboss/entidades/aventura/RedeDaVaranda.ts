import type { Ficha } from '../../../nucleo/Ficha';
import type { Criatura } from '../../Criatura';
import type { Submundo } from '../../Submundo';
import { Terreno } from '../../Terreno';

/** Devolve toda a vida a quem se deita nela. */
export class RedeDaVaranda extends Terreno {
  static readonly ficha: Ficha = {
    id: 'rede-da-varanda',
    nome: 'Rede',
    artigo: 'a',
    descricao: 'Deite-se nela para recuperar toda a vida.',
    emoji: '🛏️',
  };

  override aoPisar(criatura: Criatura, jogo: Submundo): void {
    if (criatura !== jogo.heroi) return;
    jogo.narrar('Nhec, nhec. Dormir você não dorme, mas descansa que é uma beleza.');
    criatura.curar(criatura.vidaMaxima, jogo);
  }
}
