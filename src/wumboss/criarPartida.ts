import type { Container } from 'inversify';
import { criarRaiz } from '../raiz';
import { Interpretador } from '../../controller/Interpretador';
import { opcoesDoPedido } from '../../controller/wumboss/opcoesDoPedido';
import type { PartidaAberta, PedidoDePartida } from '../../controller/wumboss/PartidaAberta';
import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { ClasseDeEntidade } from '../../model/nucleo/Entidade';
import type { ClasseDeAcao } from '../../model/wumboss/Acao';
import { Acervo } from '../../model/wumboss/Acervo';
import type { Peca } from '../../model/wumboss/Peca';
import { carregarCatalogo } from './conteudo';
import { ehAcao } from './descobrirAcoes';
import { semDesfazer } from './extensoes/desfazer';
import { abrirJogoSalvo, salvarJogo } from './jogoSalvo';
import { MesaSemTela } from './MesaSemTela';

let catalogoPadrao: Catalogo<Peca> | undefined;
/** A raiz lê as plantas, o que custa mais que montar uma caverna: basta uma para cada catálogo. */
const raizes = new WeakMap<Catalogo<Peca>, Container>();

function raizDe(catalogo: Catalogo<Peca>): Container {
  const raiz = raizes.get(catalogo) ?? criarRaiz(catalogo);
  raizes.set(catalogo, raiz);
  return raiz;
}

/** As entidades e as ações que vêm com o jogo, mais as classes dadas. */
export function criarCatalogo(
  ...classes: (ClasseDeEntidade<Peca> | ClasseDeAcao)[]
): Catalogo<Peca> {
  const doJogo = carregarCatalogo();
  const entidades = classes.filter((classe): classe is ClasseDeEntidade<Peca> => !ehAcao(classe));
  return new Acervo(
    [...doJogo.classes, ...entidades],
    [...doJogo.acoes, ...classes.filter(ehAcao)],
  );
}

/** Monta uma partida. Uma sala, uma opção ou um jogo salvo errado lança um `ErroDoJogo`. */
export function criarPartida(pedido: PedidoDePartida = {}): PartidaAberta {
  const catalogo = pedido.catalogo ?? (catalogoPadrao ??= carregarCatalogo());
  const raiz = raizDe(catalogo);
  const aberto = pedido.salvo === undefined ? undefined : abrirJogoSalvo(raiz, pedido.salvo);
  const modulos = aberto ? [aberto.modulo] : [];
  if (pedido.desfazer === false) modulos.push(semDesfazer);
  const opcoes = aberto?.opcoes ?? opcoesDoPedido(pedido, catalogo);
  const mesa = new MesaSemTela(raiz, opcoes, ...modulos);
  const { partida } = mesa;

  let comecou = false;
  return {
    jogo: partida.jogo,
    partida,
    interpretador: mesa.obter(Interpretador),
    observar: partida.observar.bind(partida),
    enviar(texto) {
      if (!comecou) {
        comecou = true;
        mesa.comecar();
      }
      mesa.enviar(texto);
    },
    salvar: () => salvarJogo(mesa),
  };
}
