// No quadro do laboratório, este arquivo faz o papel de src/navegador/principal.ts.
import type { Arquivos } from '../../../src/descobrirEntidades';
import { ligarJogo } from '../../../src/navegador/estante';
import { criarRaizDaPagina } from '../../../src/navegador/raizDaPagina';
import { carregarCatalogo } from '../../../src/wumboss/conteudo';
import { gabinete } from '../../../src/wumboss/gabinete';
import { aoSoltarArquivos } from '../../../view/comum/dom/arquivos';
import { arenaPara } from './arenas';
import { Escuta } from './Escuta';
import { acharCobaia, moduloDaArena } from './moduloDaArena';
import { moduloDaEscuta } from './moduloDaEscuta';
import type { Pedido } from './Pedido';
import { Recepcao } from './Recepcao';

/** Começa a partida sem título nem história, e conta à página cada comando. */
export function abrirArena(pedido: Pedido): void {
  const cobaia = acharCobaia(pedido, carregarCatalogo());
  const escuta = new Escuta(pedido.criacoes, (relato) => parent.postMessage({ relato }, '*'));

  const pagina = ligarJogo(
    criarRaizDaPagina(),
    gabinete,
    moduloDaArena(pedido, cobaia),
    moduloDaEscuta(escuta, new Recepcao(classesPorArquivo())),
  );
  aoSoltarArquivos((arquivo) => pagina.receber(arquivo));
  // A semente fixa deixa repetir a mesma luta depois de cada mudança no código.
  const sala = pedido.lugar === 'arena' ? arenaPara(cobaia) : undefined;
  pagina.iniciar({ semente: 'laboratorio', mapa: sala });
  pagina.cartoes.fecharTodos();
}

/** As classes que observam a partida ou mandam nela. Um painel novo entra só por estar na pasta. */
function classesPorArquivo(): Map<unknown, string> {
  const arquivos: Arquivos = import.meta.glob(
    [
      '../../../view/wumboss/cena/**/*.ts',
      '../../../view/wumboss/paineis/**/*.ts',
      '../../../view/wumboss/texto/TelaDeTexto.ts',
      '../../../view/wumboss/som/*.ts',
      '../../../view/comum/dom/BarraDeFerramentas.ts',
      '../../../controller/entrada/Console.ts',
      '../../../controller/wumboss/entrada/*.ts',
      '../../../model/wumboss/retratos/LinhaDoTempo.ts',
    ],
    { eager: true },
  );
  return new Map(
    Object.entries(arquivos).flatMap(([caminho, exportados]) =>
      Object.values(exportados)
        .filter((valor) => typeof valor === 'function')
        .map((classe) => [classe, caminho.replace(/^[./]+/, '')] as const),
    ),
  );
}
