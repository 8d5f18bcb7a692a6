import { citar, separarPalavras } from '../palavras';
import type { Catalogo } from '../../model/nucleo/Catalogo';
import { ErroDeOpcao } from '../../model/nucleo/erros/ErroDeOpcao';
import type { OpcoesDaPartida } from '../../model/wumboss/OpcoesDaPartida';
import type { Peca } from '../../model/wumboss/Peca';

/** O que um modo de jogo deixa escolher. */
export interface ModoDeJogo {
  /** O que se escreve em `--modo` e no endereço da página. */
  readonly id: string;
  /** As dificuldades que ele oferece. */
  readonly dificuldades: readonly { readonly id: string }[];
  /** O id da dificuldade usada quando ninguém escolhe. */
  readonly dificuldadePadrao?: string;
  /** Se deixa escolher o herói. */
  readonly escolheHeroi: boolean;
}

/** Acha a alternativa pedida, sem ligar para maiúsculas nem acentos. */
export function procurar<T extends { id: string }>(
  pedido: string,
  entre: readonly T[],
): T | undefined {
  return entre.find(({ id }) => id === separarPalavras(pedido).join(' '));
}

function escolher<T extends { id: string }>(oQue: string, pedido: string, entre: readonly T[]): T {
  const escolhida = procurar(pedido, entre);
  if (escolhida) return escolhida;
  const ids = entre.map(({ id }) => id).join(', ');
  const saida = ids ? `As opções são: ${ids}.` : 'Este modo de jogo não tem essa escolha.';
  throw new ErroDeOpcao(`Não existe ${oQue} ${citar(pedido)}. ${saida}`);
}

/** Uma aventura traz o seu modo: só há briga se alguém pediu um que não é o padrão. */
function escolherModo<M extends ModoDeJogo>(pedido: OpcoesDaPartida, modos: readonly M[]): M {
  const modo = escolher('o modo', pedido.modo, modos);
  if (pedido.sala && pedido.aventura) {
    throw new ErroDeOpcao('Escolha uma sala avulsa ou uma aventura, e não as duas.');
  }
  if (pedido.sala && modo.id !== 'classico') {
    throw new ErroDeOpcao('Uma sala avulsa só pode ser jogada no modo classico.');
  }
  if (!pedido.aventura) {
    if (modo.id === 'aventura') throw new ErroDeOpcao('Falta dizer qual é a aventura.');
    return modo;
  }
  if (modo.id === 'classico' || modo.id === 'aventura')
    return escolher('o modo', 'aventura', modos);
  throw new ErroDeOpcao(`Uma aventura já traz as suas salas, e não se joga no modo ${modo.id}.`);
}

/** Acha o modo pedido e completa as opções com os padrões dele, ou lança `ErroDeOpcao`. */
export function conferirOpcoes<M extends ModoDeJogo>(
  pedido: OpcoesDaPartida,
  catalogo: Catalogo<Peca>,
  modos: readonly M[],
): { opcoes: OpcoesDaPartida; modo: M } {
  const { sala, aventura } = pedido;
  const modo = escolherModo(pedido, modos);
  const herois = catalogo.exemplares
    .filter(({ categoria }) => categoria === 'heroi')
    .filter(({ tipo }) => modo.escolheHeroi || sala || tipo === 'heroi')
    .map(({ ficha }) => ficha);
  const oQue = (sala ?? aventura) ? 'o herói' : `no modo ${modo.id} o herói`;
  const heroi = escolher(oQue, pedido.heroi ?? aventura?.heroi ?? 'heroi', herois);
  const nivel = pedido.dificuldade ?? modo.dificuldadePadrao;

  const opcoes: OpcoesDaPartida = {
    semente: pedido.semente,
    modo: modo.id,
    heroi: heroi.id,
    ...(nivel !== undefined && {
      dificuldade: escolher('a dificuldade', nivel, modo.dificuldades).id,
    }),
    ...(sala && { sala }),
    ...(aventura && { aventura }),
  };
  return { opcoes, modo };
}
