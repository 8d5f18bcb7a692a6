import type { Ficha } from '../../../nucleo/Ficha';
import { Terreno } from '../../Terreno';

/** Um pedaço de cenário: barra os passos, mas não a vista. Sem ficha, não entra no catálogo. */
abstract class Enfeite extends Terreno {
  override get aceitaInimigos(): boolean {
    return false;
  }

  override impedimento(): string {
    return this.ficha.descricao ?? 'Não dá para passar.';
  }
}

/** O verde da gruta. */
export class SamambaiaDaGruta extends Enfeite {
  static readonly ficha: Ficha = {
    id: 'samambaia-da-gruta',
    nome: 'Samambaia',
    artigo: 'a',
    descricao: 'Não pise na samambaia. O Curupira fica sabendo.',
    emoji: '🪴',
  };
}

/** O estoque da venda. */
export class BalaioDoSaci extends Enfeite {
  static readonly ficha: Ficha = {
    id: 'balaio-do-saci',
    nome: 'Balaio do Saci',
    descricao: 'Tampas de caneta, guarda-chuvas, um controle remoto… Aquela borracha é sua!',
    emoji: '🧺',
  };
}

/** O que há de cozinha na cozinha. */
export class CaldeiraoDaCuca extends Enfeite {
  static readonly ficha: Ficha = {
    id: 'caldeirao-da-cuca',
    nome: 'Caldeirão da Cuca',
    descricao: 'Duzentos litros de chá de camomila. Não adiantou.',
    emoji: '🍲',
  };
}
