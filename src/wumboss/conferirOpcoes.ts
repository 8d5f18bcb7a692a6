import { citar, separarPalavras } from '../../controller/palavras';
import type { Catalogo } from '../../model/nucleo/Catalogo';
import { ErroDeOpcao } from '../../model/nucleo/erros/ErroDeOpcao';
import type { OpcoesDaPartida } from '../../model/wumboss/OpcoesDaPartida';
import type { Peca } from '../../model/wumboss/Peca';
import { MODOS, type Modo } from './Modo';

/** As opções de uma partida, depois de conferidas. */
export interface OpcoesConferidas {
  /** As opções, com os ids por extenso e os padrões preenchidos. */
  readonly opcoes: OpcoesDaPartida;
  /** O modo que elas pedem. */
  readonly modo: Modo;
}

/** Acha a alternativa pedida, sem ligar para maiúsculas nem acentos. */
function escolher<T extends { id: string }>(oQue: string, pedido: string, entre: readonly T[]): T {
  const escolhida = entre.find(({ id }) => id === separarPalavras(pedido).join(' '));
  if (escolhida) return escolhida;
  const ids = entre.map(({ id }) => id).join(', ');
  const saida = ids ? `As opções são: ${ids}.` : 'Este modo de jogo não tem essa escolha.';
  throw new ErroDeOpcao(`Não existe ${oQue} ${citar(pedido)}. ${saida}`);
}

/** Confere o que veio do endereço da página ou da linha de comando, ou lança `ErroDeOpcao`. */
export function conferirOpcoes(
  pedido: OpcoesDaPartida,
  catalogo: Catalogo<Peca>,
): OpcoesConferidas {
  const modo = escolher('o modo', pedido.modo, MODOS);
  if (pedido.sala && modo.id !== 'classico') {
    throw new ErroDeOpcao('Uma sala avulsa só pode ser jogada no modo classico.');
  }
  const herois = catalogo.exemplares
    .filter(
      ({ categoria, tipo }) => categoria === 'heroi' && (modo.escolheHeroi || tipo === 'heroi'),
    )
    .map(({ ficha }) => ficha);
  const heroi = escolher(`no modo ${modo.id} o herói`, pedido.heroi ?? 'heroi', herois);
  const nivel = pedido.dificuldade ?? modo.dificuldadePadrao;

  const opcoes: OpcoesDaPartida = {
    semente: pedido.semente,
    modo: modo.id,
    heroi: heroi.id,
    ...(nivel !== undefined && {
      dificuldade: escolher('a dificuldade', nivel, modo.dificuldades).id,
    }),
    ...(pedido.sala && { sala: pedido.sala }),
  };
  return { opcoes, modo };
}
