import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Peca } from '../../model/wumboss/Peca';
import type { Planta } from '../../model/wumboss/Planta';
import { Adiado } from '../Adiado';
import * as leitor from '../arquivos/lerSala';
import type { Formato } from '../fliperama/Formato';

/** Como começa o desenho de uma sala: três paredes, em células ou sozinhas na linha. */
const PAREDES = /^[ \t",;]*P(([ "]*[,;\t|][ "]*P){2}|( ?P){2,}[ \t",;]*$)/m;
const LEITOR = new Adiado(leitor);

/** O arquivo de uma sala. O catálogo só é pedido na hora de ler um. */
export function formatoDaSala(catalogo: () => Catalogo<Peca>): Formato<Planta> {
  return {
    nome: 'sala',
    extensoes: ['.csv', '.tsv'],
    ler: (texto, revisao) => LEITOR.agora.revisarSala(texto, catalogo(), revisao),
    linhas: (planta) => planta.linhas,
    reconhece: (texto) => PAREDES.test(texto),
    inconfundivel: true,
  };
}
