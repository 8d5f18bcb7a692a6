import type { Jogo } from '../model/nucleo/Jogo';
import type { Partida } from '../model/nucleo/Partida';

type Ordens = 'comecar' | 'executar' | 'avancar' | 'publicar' | 'encerrar';

/** Uma partida, como as telas a recebem: dá para olhar e observar, mas não para dar ordens. */
export type Observada<J extends Jogo = Jogo> = Omit<Partida<J>, Ordens>;
