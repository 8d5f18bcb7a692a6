import type { Mapa } from '../../model/ervas/Mapa';
import type { Peca } from '../../model/ervas/Peca';
import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Revisao } from '../arquivos/Revisao';
import { conferirBorda, conferirCaminhos, conferirPecas } from './conferirJardim';
import { legendaDasErvas } from './legendaDasErvas';
import { conferirRetangulo, recortarMapa } from './recortarMapa';
import { traduzirSimbolos } from './traduzirSimbolos';

const VAZIO = 'O arquivo está vazio. Escreva um símbolo por casa, como em 1PCE1.';

/**
 * Lê o texto de um arquivo `.ber`, e anota na revisão tudo o que há de errado nele. O mapa volta
 * mesmo com erros, para que um editor possa mostrá-lo: antes de jogar, chame `revisao.concluir()`.
 */
export function revisarMapa(texto: string, catalogo: Catalogo<Peca>, revisao: Revisao): Mapa {
  const legenda = legendaDasErvas(catalogo);
  const desenho = traduzirSimbolos(recortarMapa(texto, revisao), legenda, revisao);
  const canto = desenho[0] ?? revisao.desistir({ linha: 1, coluna: 1 }, VAZIO);
  const mapa = desenho.map(({ letras }) => letras.join(''));

  const essenciais = conferirPecas(desenho, canto, legenda, revisao);
  // Em um desenho torto, os erros de borda e de caminho seriam só eco do primeiro.
  if (conferirRetangulo(desenho, revisao)) {
    conferirBorda(desenho, legenda, revisao);
    const legivel = desenho.every(({ letras }) => letras.every((letra) => legenda.has(letra)));
    if (legivel) conferirCaminhos(mapa, essenciais, revisao);
  }
  return mapa;
}
