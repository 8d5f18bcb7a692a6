import type { Container } from 'inversify';
import { criarRaiz } from '../raiz';
import { lerSala } from '../../controller/arquivos/lerSala';
import { Interpretador } from '../../controller/Interpretador';
import { Catalogo } from '../../model/nucleo/Catalogo';
import type { ClasseDeEntidade } from '../../model/nucleo/Entidade';
import { JogadaRecusada } from '../../model/nucleo/erros/JogadaRecusada';
import type { Partida } from '../../model/nucleo/Partida';
import type { Peca } from '../../model/wumboss/Peca';
import type { Submundo } from '../../model/wumboss/Submundo';
import { Mesa } from '../Mesa';
import { carregarCatalogo } from './conteudo';
import { semDesfazer } from './extensoes/desfazer';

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

/** Monta uma partida. Uma sala ou uma opção errada lança um `ErroDoJogo`, que diz a causa. */
export function criarPartida(pedido: PedidoDePartida = {}): PartidaAberta {
  const { semente = 'wumboss', modo = 'classico', heroi, dificuldade } = pedido;
  const catalogo = pedido.catalogo ?? (catalogoPadrao ??= carregarCatalogo());
  const sala =
    pedido.sala === undefined ? undefined : lerSala(pedido.sala, 'sala', catalogo).planta;
  const recusar = (): never => {
    throw new JogadaRecusada('Para jogar outra vez, chame "criarPartida" de novo.');
  };
  const opcoes = { semente, modo, heroi, dificuldade, sala };
  const sessao = { recomecar: recusar, sair: recusar };
  const modulos = pedido.desfazer === false ? [semDesfazer] : [];
  const mesa = new Mesa(raizDe(catalogo), opcoes, sessao, ...modulos);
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
  };
}
