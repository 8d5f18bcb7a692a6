import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import { Fantasma } from '../../Fantasma';
import type { Jogador } from '../../Jogador';
import type { PacGo } from '../../PacGo';

/** A luzinha dos brejos, que aparece sempre um pouco adiante. */
export class FogoFatuo extends Fantasma {
  static readonly ficha: Ficha = {
    id: 'fantasma-fogo',
    nome: 'Fogo-Fátuo',
    descricao: 'Corta caminho para esperar você mais adiante.',
    emoji: '🔥',
  };

  /** De longe, mira seis casas à frente da presa. De perto, dá o bote. */
  escolherAlvo(presa: Jogador, { labirinto }: PacGo): Posicao {
    const perto = labirinto.passos(this.posicao, presa.posicao) <= 2;
    if (perto || !presa.rumo) return presa.posicao;
    return labirinto.adiante(presa.posicao, presa.rumo, 6);
  }
}
