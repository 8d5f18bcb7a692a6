import type { Ficha } from '../../nucleo/Ficha';
import { Peca } from '../Peca';

/** A peça de quem joga. Não barra as nuvens: elas passam por cima, e esse é o problema. */
export class Curandeira extends Peca {
  static readonly ficha: Ficha = {
    id: 'jogador',
    nome: 'Curandeira',
    artigo: 'a',
    descricao: 'É você. Anda na hora, sem esperar pelo relógio.',
    simbolo: 'P',
    emoji: '🧙',
  };

  readonly papel = 'jogador';
}
