import { ErroDoJogo } from './ErroDoJogo';

/**
 * O comando existe, mas as regras não o permitem agora: há uma parede, acabaram as flechas...
 * Lance este erro antes de mudar qualquer coisa, pois uma jogada recusada não gasta o turno.
 */
export class JogadaRecusada extends ErroDoJogo {}
