import type { Ficha } from '../../../nucleo/Ficha';
import type { Criatura } from '../../Criatura';
import type { Submundo } from '../../Submundo';
import { Chao } from '../terrenos/Chao';

/** O chão diante das portas do chefe. Não faz mal: só avisa. */
export class Fedor extends Chao {
  static override readonly ficha: Ficha = {
    id: 'fedor',
    nome: 'Fedor',
    descricao: 'Não faz mal, mas avisa: a porta do Wumboss está perto.',
    simbolo: 'ú',
    emoji: '🦨',
    modo: 'expedicao',
  };

  override readonly pedeAtencao = true;

  override aoPisar(criatura: Criatura, jogo: Submundo): void {
    if (criatura === jogo.heroi) jogo.narrar('Que fedor! O covil do Wumboss fica aqui perto.');
  }
}
