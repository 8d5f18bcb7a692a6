import type { Ficha } from '../../nucleo/Ficha';
import type { ErvasEPeste } from '../ErvasEPeste';
import { Peca } from '../Peca';

/** O portão do jardim. Fechado, é uma casa como as outras, só que nenhuma nuvem entra nela. */
export class Saida extends Peca {
  static readonly ficha: Ficha = {
    id: 'saida',
    nome: 'Saída',
    artigo: 'a',
    descricao: 'Abre com a última erva. Até lá, serve de abrigo.',
    simbolo: 'E',
    emoji: '🚪',
  };

  readonly papel = 'saida';
  override readonly barraNuvens = true;
  private aberta = false;

  override get pose(): string {
    return this.aberta ? 'normal' : 'fechada';
  }
}
