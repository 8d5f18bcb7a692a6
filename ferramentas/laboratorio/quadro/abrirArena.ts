// No quadro do laboratório, este arquivo faz o papel de src/navegador/principal.ts.
import { criarRaiz } from '../../../src/raiz';
import { instalarExtensoes } from '../../../src/navegador/Extensao';
import { instalarMenus } from '../../../src/navegador/instalarMenus';
import { raizDaCena } from '../../../src/navegador/moduloDaCena';
import { raizDaPagina } from '../../../src/navegador/moduloDaPagina';
import { Pagina } from '../../../src/navegador/Pagina';
import { carregarCatalogo } from '../../../src/wumboss/conteudo';
import { arenaPara } from './arenas';
import { Escuta } from './Escuta';
import { moduloDaArena } from './moduloDaArena';
import type { Pedido } from './Pedido';

/** Começa a partida sem título nem história, e conta à página cada comando. */
export function abrirArena(pedido: Pedido): void {
  const catalogo = carregarCatalogo();
  const peca = catalogo.exemplares.find(({ tipo }) => tipo === pedido.id);
  const escuta = new Escuta((relato) => parent.postMessage({ relato }, '*'));
  for (const classe of catalogo.classes) {
    if (pedido.criacoes.includes(classe.ficha.id)) escuta.acompanhar(classe);
  }

  const raiz = criarRaiz(catalogo);
  raiz.load(raizDaPagina, raizDaCena);
  const pagina = new Pagina(raiz);
  instalarMenus(pagina);
  instalarExtensoes(pagina);
  pagina.modulos.push(moduloDaArena(pedido, peca), escuta.modulo);
  // A semente fixa deixa repetir a mesma luta depois de cada mudança no código.
  const sala = pedido.lugar === 'arena' ? arenaPara(peca) : undefined;
  pagina.jogar({ semente: 'laboratorio', modo: 'classico', sala });
  pagina.cartoes.fecharTodos();
}
