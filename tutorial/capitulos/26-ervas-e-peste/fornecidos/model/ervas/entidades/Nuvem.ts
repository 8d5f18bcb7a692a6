import type { Direcao } from '../../grade/Direcao';
import { vizinha } from '../../grade/posicoes';
import type { Ficha } from '../../nucleo/Ficha';
import type { Posicao } from '../../nucleo/Posicao';
import type { ErvasEPeste } from '../ErvasEPeste';
import { Peca } from '../Peca';

/** A peste. Não persegue ninguém: patrulha a sua linha, de um obstáculo até o outro. */
export class Nuvem extends Peca {
  static readonly ficha: Ficha = {
    id: 'nuvem',
    nome: 'Nuvem de peste',
    artigo: 'a',
    descricao: 'Vai e volta pela linha dela. Não encoste!',
    simbolo: 'F',
    emoji: '🦠',
  };

  readonly papel = 'perigo';
  override readonly barraNuvens = true;
}
