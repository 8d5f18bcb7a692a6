import { ensaiar, type Ensaio } from '../../controller/pagina/ensaiar';
import { Navegacao } from '../../controller/pagina/Navegacao';
import { Cartoes } from '../../view/comum/cartoes/Cartoes';
import { aba } from '../../view/comum/cartoes/aba';
import { aoSoltarArquivos } from '../../view/comum/dom/arquivos';
import { criarEstante } from './estante';
import { criarRaizDaPagina } from './raizDaPagina';

/**
 * Monta a página, e abre o que o endereço pede ou, dentro do editor de mapas, o que ele mandar.
 * @param pronto - O pedido do editor, quando já vem escrito no programa.
 */
export async function abrirPagina(pronto?: Ensaio): Promise<void> {
  const raiz = criarRaizDaPagina();
  const navegacao = new Navegacao(criarEstante(raiz), { aba, cartoes: raiz.get(Cartoes) });
  aoSoltarArquivos((arquivo) => navegacao.receber(arquivo));
  if (!aba.ensaio) {
    addEventListener('hashchange', () => void navegacao.seguirEndereco());
    return navegacao.seguirEndereco();
  }
  const atender = async (ensaio: Ensaio): Promise<void> =>
    ensaiar(await navegacao.paginaDe(ensaio.jogo), ensaio, () => parent.postMessage('voltar', '*'));
  if (pronto) return atender(pronto);
  addEventListener('message', ({ source, data: ensaio }: MessageEvent<Ensaio | null>) => {
    if (source === parent && typeof ensaio?.texto === 'string') void atender(ensaio);
  });
}
