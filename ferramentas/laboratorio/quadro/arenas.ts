import { Acao } from '../../../model/wumboss/Acao';
import { Arma } from '../../../model/wumboss/Arma';
import { Habitante } from '../../../model/wumboss/Habitante';
import { Inimigo } from '../../../model/wumboss/Inimigo';
import { Item } from '../../../model/wumboss/Item';
import type { Peca } from '../../../model/wumboss/Peca';
import type { Planta } from '../../../model/wumboss/Planta';
import { Terreno } from '../../../model/wumboss/Terreno';
import { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';

/** Um exemplar da classe em teste. Falta enquanto o id, ou o verbo, não leva a nenhuma. */
export type Cobaia = Peca | Acao | undefined;

/** O lugar da entidade em teste. Nenhuma ficha pode ter um algarismo por símbolo. */
export const VAGA = '1';

// Há sempre uma parede para contornar, e quase sempre veneno e alguém em quem bater.
// Vale a primeira linha que servir, e por isso a `Arma` vem antes do `Item`.
const ARENAS = [
  [Inimigo, 'PPPPPPPPP P_____VVP P_______P P_@__1__P P_______P P___P___P PPPPPPPPP'],
  [Habitante, 'PPPPPPPPP P_f__P_VP P____P__P P_@1___VP P____P__P P____PPgP PPPPPPPPP'],
  [Heroi, 'PPPPPPPPP P_e__P_oP P_______P P_@__g__P P_______P P_VV_P_gP PPPPPPPPP'],
  [Acao, 'PPPPPPPPP P__V__P_P P__V____P P_@V__g_P P__V____P Pf_V_P_gP PPPPPPPPP'],
  [Arma, 'PPPPPPPPP P______oP P___P___P P@1___g_P P___P___P P______gP PPPPPPPPP'],
  [Item, 'PPPPPPPPP P___V___P P___V_P_P P@1_V__gP P___V_P_P P______gP PPPPPPPPP'],
  [Terreno, 'PPPPPPPPP P_______P P__11_P_P P@_11__gP P__11_P_P P____V__P PPPPPPPPP'],
] as const;
const SO_COM_INIMIGOS = 'PPPPPPPPP P_____VVP P_______P P_@__g__P P_______P P___P__oP PPPPPPPPP';

/** A sala que melhor mostra o que a cobaia faz. */
export function arenaPara(cobaia: Cobaia): Planta {
  const [, linhas = SO_COM_INIMIGOS] = ARENAS.find(([Base]) => cobaia instanceof Base) ?? [];
  return { nome: 'Arena', linhas: linhas.split(' ') };
}
