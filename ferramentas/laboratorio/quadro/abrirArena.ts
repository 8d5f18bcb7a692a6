// No quadro do laboratório, este arquivo faz o papel de src/navegador/principal.ts.
import { ligarJogo } from '../../../src/navegador/estante';
import { criarRaizDaPagina } from '../../../src/navegador/raizDaPagina';
import { carregarCatalogo } from '../../../src/wumboss/conteudo';
import { gabinete } from '../../../src/wumboss/gabinete';
import { aoSoltarArquivos } from '../../../view/comum/dom/arquivos';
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

  const pagina = ligarJogo(
    criarRaizDaPagina(),
    gabinete,
    moduloDaArena(pedido, peca),
    escuta.modulo,
  );
  aoSoltarArquivos((arquivo) => pagina.receber(arquivo));
  // A semente fixa deixa repetir a mesma luta depois de cada mudança no código.
  const sala = pedido.lugar === 'arena' ? arenaPara(peca) : undefined;
  pagina.iniciar({ semente: 'laboratorio', mapa: sala });
  pagina.cartoes.fecharTodos();
}
