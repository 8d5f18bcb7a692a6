import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import { Fantasma } from '../../Fantasma';
import type { Jogador } from '../../Jogador';
import { melhor } from '../../melhor';
import type { PacGo } from '../../PacGo';

/** Não come mais nada, mas também não deixa ninguém comer. */
export class Caveira extends Fantasma {
  static readonly ficha: Ficha = {
    id: 'fantasma-caveira',
    nome: 'Caveira',
    artigo: 'a',
    descricao: 'Vigia a melhor comida, e ataca quem chega perto.',
    emoji: '💀',
  };

  /** Ronda a comida que vale mais pontos, a não ser que a presa esteja a seis passos ou menos. */
  escolherAlvo(presa: Jogador, { labirinto, comidas }: PacGo): Posicao | undefined {
    if (labirinto.passos(this.posicao, presa.posicao) <= 6) return presa.posicao;
    return melhor(comidas.values(), (comida) => comida.pontos)?.posicao;
  }
}
