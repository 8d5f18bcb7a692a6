import type { Ficha } from '../../../nucleo/Ficha';
import { Item } from '../../Item';
import { Furia } from '../efeitos/Furia';
import type { Heroi } from '../herois/Heroi';

/** Um frasco que dá força por pouco tempo e depois se enche de novo, sozinho. */
export class Elixir extends Item {
  static readonly ficha: Ficha = {
    id: 'elixir',
    nome: 'Elixir',
    descricao: 'Ataque +4 por 5 turnos. Depois, leva 10 turnos para encher.',
    simbolo: 'p',
    emoji: '🧪',
  };

  override readonly verbo = 'beber';

  override usar(heroi: Heroi): void {
    const furia = new Furia();
    heroi.receberEfeito(furia);
  }
}
