import { ensaiar, type Ensaio } from '../../controller/pagina/ensaiar';
import { Navegacao } from '../../controller/pagina/Navegacao';
import { Cartoes } from '../../view/comum/cartoes/Cartoes';
import { aba } from '../../view/comum/cartoes/aba';
import { aoSoltarArquivos } from '../../view/comum/dom/arquivos';
import { criarEstante } from './estante';
import { criarRaizDaPagina } from './raizDaPagina';

/** Monta a página, e abre o que o endereço pede ou, dentro do editor de mapas, o que ele mandar. */
export async function abrirPagina(): Promise<void> {
  const raiz = criarRaizDaPagina();
  const navegacao = new Navegacao(criarEstante(raiz), { aba, cartoes: raiz.get(Cartoes) });
  aoSoltarArquivos((arquivo) => navegacao.receber(arquivo));
  if (!aba.ensaio) {
    addEventListener('hashchange', () => void navegacao.seguirEndereco());
    return navegacao.seguirEndereco();
  }
  addEventListener('message', ({ source, data: ensaio }: MessageEvent<Ensaio | null>) => {
    if (source !== parent || typeof ensaio?.texto !== 'string') return;
    const voltar = (): void => parent.postMessage('voltar', '*');
    void navegacao.paginaDe(ensaio.jogo).then((pagina) => ensaiar(pagina, ensaio, voltar));
  });
}
