import { revisarSala } from '../../controller/arquivos/lerSala';
import { MAIOR_ARQUIVO } from '../../controller/arquivos/limites';
import { Revisao } from '../../controller/arquivos/Revisao';
import type { Catalogo } from '../../model/nucleo/Catalogo';
import { descreverProblema } from '../../model/nucleo/erros/ErroDeArquivo';
import { ErroDoJogo } from '../../model/nucleo/erros/ErroDoJogo';
import type { Peca } from '../../model/wumboss/Peca';
import { CATALOGO } from '../tokens';
import { lerBytes } from '../../controller/arquivos/lerBytes';
import { novaSemente } from './novaSemente';
import type { Pagina } from './Pagina';

/** Joga a sala de um arquivo. Se ele não serve, diz onde e por quê, e a tela fica como estava. */
export async function jogarSala(arquivo: File, pagina: Pagina): Promise<void> {
  const { cartoes } = pagina;
  const catalogo = pagina.raiz.get<Catalogo<Peca>>(CATALOGO);
  const revisao = new Revisao(arquivo.name);
  try {
    const sala = revisarSala(await lerBytes(arquivo, MAIOR_ARQUIVO.mapa), catalogo, revisao);
    pagina.jogar({ semente: novaSemente(), modo: 'classico', sala });
  } catch (erro) {
    if (!(erro instanceof ErroDoJogo)) throw erro;
    return cartoes.avisar('Esta sala não abre', erro.message);
  }
  const avisos = revisao.avisos.map((aviso) => descreverProblema(arquivo.name, aviso));
  if (avisos.length > 0) cartoes.avisar('A sala abriu, mas confira', avisos.join('\n'));
}
