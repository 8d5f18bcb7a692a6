import type { Ficha } from '../../nucleo/Ficha';
import { AJUSTES_PADRAO } from '../Ajustes';
import { G } from '../constantes';
import { Corpo } from '../Corpo';
import { Vetor } from '../Vetor';

const DISTANCIA = 12;
const RAPIDEZ = Math.sqrt((G * AJUSTES_PADRAO.planeta.massa) / DISTANCIA);

/** Dá voltas no novelo, e não desvia de ninguém. */
export class Lua extends Corpo {
  static readonly ficha: Ficha = { id: 'lua', nome: 'Lua', artigo: 'a', emoji: '🌕' };

  readonly massa = 1e8;
  readonly raio = 1.2;
  override posicao = new Vetor(0, -DISTANCIA);
  override velocidade = new Vetor(-RAPIDEZ, 0);
}
