// O código de quem cria nunca roda na página do editor. No lugar de cada classe entra um dublê, com
// a mesma ficha e com ganchos vazios: ao vê-los, a conferência supõe que ela é capaz de tudo.
import type { ClasseDeEntidade } from '../../../model/nucleo/Entidade';
import type { Ficha } from '../../../model/nucleo/Ficha';
import { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import { Habitante } from '../../../model/wumboss/Habitante';
import { Inimigo } from '../../../model/wumboss/Inimigo';
import { Item } from '../../../model/wumboss/Item';
import type { Categoria, Peca } from '../../../model/wumboss/Peca';
import { Terreno } from '../../../model/wumboss/Terreno';

/** Uma entidade do laboratório, pelo que se lê no texto dela. */
export interface EntidadeCriada {
  /** A ficha, que pode estar mal preenchida. */
  readonly ficha: Ficha;
  /** De que tipo ela é. Um efeito não se põe em um mapa. */
  readonly categoria: Exclude<Categoria, 'efeito'>;
  /** Se é um terreno que serve de parede. */
  readonly solido?: boolean;
}

/** A classe que faz o papel de uma entidade do laboratório. */
export function dubleDe({ ficha, categoria, solido }: EntidadeCriada): ClasseDeEntidade<Peca> {
  const dubles = {
    heroi: class extends Heroi {
      static override readonly ficha = ficha;
    },
    inimigo: class extends Inimigo {
      static readonly ficha = ficha;
      readonly vidaMaxima = 1;
      readonly ataque = 0;
      readonly defesa = 0;
      override aoMorrer(): void {}
    },
    habitante: class extends Habitante {
      static readonly ficha = ficha;
      override aoMorrer(): void {}
    },
    item: class extends Item {
      static readonly ficha = ficha;
      override usar(): void {}
    },
    terreno: class extends Terreno {
      static readonly ficha = ficha;
      override readonly solido = solido === true;
      override aoSerAcionado(): void {}
      override aoEsbarrar(): void {}
    },
  };
  return dubles[categoria];
}
