import type { Ficha } from '../../../nucleo/Ficha';
import type { Efeito } from '../../Efeito';
import { Envenenado } from '../efeitos/Envenenado';
import { Furia } from '../efeitos/Furia';
import { Heroi } from '../herois/Heroi';

/** Já provou tanta poção que o veneno lhe faz bem. Luta melhor com os pés dentro de uma poça. */
export class Alquimista extends Heroi {
  static override readonly ficha: Ficha = {
    id: 'alquimista',
    nome: 'Alquimista',
    descricao: 'Não tem defesa, mas traz o Elixir, e o veneno lhe dá Fúria em vez de ferir.',
    emoji: '🧙',
    modo: 'expedicao',
  };

  override readonly vidaMaxima = 8;
  override readonly defesa = 0;
  override readonly itensIniciais = ['faquinha', 'elixir'];

  override receberEfeito(efeito: Efeito): void {
    super.receberEfeito(efeito instanceof Envenenado ? new Furia() : efeito);
  }
}
