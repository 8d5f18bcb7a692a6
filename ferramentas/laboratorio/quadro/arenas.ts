import { Arma } from '../../../model/wumboss/Arma';
import type { Peca } from '../../../model/wumboss/Peca';
import type { Planta } from '../../../model/wumboss/Planta';

/** O lugar da entidade em teste. Nenhuma ficha pode ter um algarismo por símbolo. */
export const VAGA = '1';

// Há sempre uma parede para contornar, e quase sempre veneno e alguém em quem bater.
const ARENAS = {
  inimigo: 'PPPPPPPPP P_____VVP P_______P P_@__1__P P_______P P___P___P PPPPPPPPP',
  habitante: 'PPPPPPPPP P_____VVP P_______P P_@1____P P_______P P___P__gP PPPPPPPPP',
  item: 'PPPPPPPPP P___V___P P___V_P_P P@1_V__gP P___V_P_P P______gP PPPPPPPPP',
  arma: 'PPPPPPPPP P______oP P___P___P P@1___g_P P___P___P P______gP PPPPPPPPP',
  terreno: 'PPPPPPPPP P_______P P__11_P_P P@_11__gP P__11_P_P P____V__P PPPPPPPPP',
  efeito: 'PPPPPPPPP P_____VVP P_______P P_@__g__P P_______P P___P__oP PPPPPPPPP',
};

/** A sala que melhor mostra o que esta entidade faz. Sem entidade, vai uma só com inimigos. */
export function arenaPara(peca: Peca | undefined): Planta {
  const categoria = !peca || peca.categoria === 'heroi' ? 'efeito' : peca.categoria;
  return { nome: 'Arena', linhas: ARENAS[peca instanceof Arma ? 'arma' : categoria].split(' ') };
}
