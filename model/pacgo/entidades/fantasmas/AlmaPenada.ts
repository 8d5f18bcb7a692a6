import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import { Fantasma } from '../../Fantasma';
import type { Jogador } from '../../Jogador';

/** Um lençol com uma ideia fixa. */
export class AlmaPenada extends Fantasma {
  static readonly ficha: Ficha = {
    id: 'fantasma-alma',
    nome: 'Alma Penada',
    artigo: 'a',
    descricao: 'Segue você pelo caminho mais curto.',
    emoji: '👻',
  };

  /** Vai direto para onde a presa está. */
  escolherAlvo(presa: Jogador): Posicao {
    return presa.posicao;
  }
}
