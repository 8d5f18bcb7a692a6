import type { Container } from 'inversify';
import { criarRaiz } from '../raiz';
import { lerSala } from '../../controller/arquivos/lerSala';
import { Interpretador } from '../../controller/Interpretador';
import { Catalogo } from '../../model/nucleo/Catalogo';
import type { ClasseDeEntidade } from '../../model/nucleo/Entidade';
import type { Partida } from '../../model/nucleo/Partida';
import type { OpcoesDaPartida } from '../../model/wumboss/OpcoesDaPartida';
import type { Peca } from '../../model/wumboss/Peca';
import type { Submundo } from '../../model/wumboss/Submundo';
import { carregarCatalogo } from './conteudo';
import { semDesfazer } from './extensoes/desfazer';
import { abrirJogoSalvo, salvarJogo } from './jogoSalvo';
import { MesaSemTela } from './MesaSemTela';

/** Que partida criar. O mesmo pedido, com os mesmos comandos, dá sempre o mesmo jogo. */
export interface PedidoDePartida {
  /** Qualquer texto. Se faltar, é `wumboss`. */
  readonly semente?: string;
  /** `classico`, se faltar, ou `expedicao`. */
  readonly modo?: string;
  /** O id do herói, na expedição. */
  readonly heroi?: string;
  /** A dificuldade, na expedição. */
  readonly dificuldade?: string;
  /** O texto de um arquivo de sala, para jogar só ela. */
  readonly sala?: string;
  /** O texto de um jogo salvo, para continuá-lo. A semente, o modo e o resto são os dele. */
  readonly salvo?: string;
  /** As entidades. Se faltar, são as que vêm com o jogo. */
  readonly catalogo?: Catalogo<Peca>;
  /** Com `false`, a partida não guarda o passado: recusa `desfazer`, e corre bem mais depressa. */
  readonly desfazer?: boolean;
}

/** Uma partida sem tela, para comandar e observar de dentro de outro programa. */
export interface PartidaAberta {
  /** O estado, para leitura. */
  readonly jogo: Submundo;
  /** O modelo, com o histórico dos comandos. */
  readonly partida: Partida<Submundo>;
  /** Lê um comando sem cumpri-lo. */
  readonly interpretador: Interpretador;
  /** Chama uma função a cada evento de um tipo. Devolve a função que cancela a inscrição. */
  readonly observar: Partida<Submundo>['observar'];
  /** Cumpre um comando em texto. O primeiro também publica os eventos do começo da partida. */
  readonly enviar: (texto: string) => void;
  /** O texto de um jogo salvo, que abre em `criarPartida({ salvo })`, na página e no terminal. */
  readonly salvar: () => string;
}

let catalogoPadrao: Catalogo<Peca> | undefined;
/** A raiz lê as plantas, o que custa mais que montar uma caverna: basta uma para cada catálogo. */
const raizes = new WeakMap<Catalogo<Peca>, Container>();

function raizDe(catalogo: Catalogo<Peca>): Container {
  const raiz = raizes.get(catalogo) ?? criarRaiz(catalogo);
  raizes.set(catalogo, raiz);
  return raiz;
}

/** As entidades que vêm com o jogo, mais as classes dadas. */
export function criarCatalogo(...classes: ClasseDeEntidade<Peca>[]): Catalogo<Peca> {
  return new Catalogo([...carregarCatalogo().classes, ...classes]);
}

/** Monta uma partida. Uma sala, uma opção ou um jogo salvo errado lança um `ErroDoJogo`. */
export function criarPartida(pedido: PedidoDePartida = {}): PartidaAberta {
  const catalogo = pedido.catalogo ?? (catalogoPadrao ??= carregarCatalogo());
  const raiz = raizDe(catalogo);
  const aberto = pedido.salvo === undefined ? undefined : abrirJogoSalvo(raiz, pedido.salvo);
  const modulos = aberto ? [aberto.modulo] : [];
  if (pedido.desfazer === false) modulos.push(semDesfazer);
  const mesa = new MesaSemTela(raiz, aberto?.opcoes ?? lerOpcoes(pedido, catalogo), ...modulos);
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

function lerOpcoes(pedido: PedidoDePartida, catalogo: Catalogo<Peca>): OpcoesDaPartida {
  const { semente = 'wumboss', modo = 'classico', heroi, dificuldade } = pedido;
  const sala =
    pedido.sala === undefined ? undefined : lerSala(pedido.sala, 'sala', catalogo).planta;
  return { semente, modo, heroi, dificuldade, sala };
}
