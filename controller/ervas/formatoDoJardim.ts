import type { Mapa } from '../../model/ervas/Mapa';
import type { Peca } from '../../model/ervas/Peca';
import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Formato } from '../fliperama/Formato';
import { pareceMapa } from './pareceMapa';
import { revisarMapa } from './revisarMapa';

/** O arquivo `.ber`. O catálogo só é pedido na hora de ler um. */
export function formatoDoJardim(catalogo: () => Catalogo<Peca>): Formato<Mapa> {
  return {
    nome: 'mapa',
    extensoes: ['.ber'],
    ler: (texto, revisao) => revisarMapa(texto, catalogo(), revisao),
    linhas: (mapa) => mapa,
    reconhece: pareceMapa,
  };
}
