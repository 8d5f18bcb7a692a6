import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Entidade } from '../../model/nucleo/Entidade';
import type { Labirinto } from '../../model/pacgo/Labirinto';
import type { Formato } from '../fliperama/Formato';
import { lerLabirinto } from './lerLabirinto';
import { pareceLabirinto } from './pareceLabirinto';

/** O arquivo de um labirinto. O catálogo só é pedido na hora de ler um. */
export function formatoDoLabirinto(catalogo: () => Catalogo<Entidade>): Formato<Labirinto> {
  return {
    nome: 'labirinto',
    extensoes: ['.txt'],
    ler: (texto, revisao) => lerLabirinto(texto, catalogo(), revisao),
    linhas: (labirinto) => labirinto.linhas,
    reconhece: pareceLabirinto,
  };
}
