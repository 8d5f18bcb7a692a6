import { MAIOR_ARQUIVO } from '../../controller/arquivos/limites';
import { Revisao } from '../../controller/arquivos/Revisao';
import { lerMapa } from '../../controller/fliperama/Formato';
import { descreverProblema } from '../../model/nucleo/erros/ErroDeArquivo';
import { ErroDoJogo } from '../../model/nucleo/erros/ErroDoJogo';
import type { Cartoes } from '../../view/comum/cartoes/Cartoes';
import { lerBytes } from '../../controller/arquivos/lerBytes';
import type { Gabinete } from './Gabinete';
import type { Maquina } from './Maquina';

/**
 * Joga o mapa de um arquivo. Se ele não serve, diz onde e por quê, e a tela fica como estava.
 *
 * @param arquivo - O que foi escolhido ou solto na página.
 * @param gabinete - O jogo a que ele pertence.
 * @param cartoes - Onde aparecem os erros e os avisos.
 * @param ligar - Dá a máquina em que jogar. Só é chamada se o arquivo serve.
 */
export async function abrirMapa(
  arquivo: File,
  { cartucho }: Gabinete,
  cartoes: Cartoes,
  ligar: () => Maquina,
): Promise<void> {
  const revisao = new Revisao(arquivo.name);
  try {
    const mapa = lerMapa(cartucho.formato, await lerBytes(arquivo, MAIOR_ARQUIVO.mapa), revisao);
    ligar().jogar({ mapa });
  } catch (erro) {
    if (!(erro instanceof ErroDoJogo)) throw erro;
    return cartoes.avisar('Este arquivo não abre', erro.message);
  }
  const avisos = revisao.avisos.map((aviso) => descreverProblema(arquivo.name, aviso));
  if (avisos.length > 0) cartoes.avisar('O arquivo abriu, mas confira', avisos.join('\n'));
}
