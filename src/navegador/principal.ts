import { mostrarFalha } from './falhas';
import { criarRaiz } from '../raiz';
import { seguirEndereco } from './endereco';
import { instalarExtensoes } from './Extensao';
import { instalarMenus } from './instalarMenus';
import { raizDaCena } from './moduloDaCena';
import { raizDaPagina } from './moduloDaPagina';
import { Pagina } from './Pagina';

try {
  const raiz = criarRaiz();
  raiz.load(raizDaPagina, raizDaCena);

  const pagina = new Pagina(raiz);
  instalarMenus(pagina);
  instalarExtensoes(pagina);
  seguirEndereco(pagina);
} catch (erro) {
  mostrarFalha(erro);
}
