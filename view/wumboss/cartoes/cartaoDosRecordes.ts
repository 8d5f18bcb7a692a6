import { criar } from '../../comum/dom/dom';
import { contar } from '../../comum/texto/frases';
import type { Acao, Cartao } from '../../comum/cartoes/Cartao';
import './extras.css';

/** Os resultados de um tipo de partida. */
export interface LinhaDoPlacar {
  /** O tipo de partida, em palavras. */
  readonly nome: string;
  /** Quantas vitórias. */
  readonly vitorias: number;
  /** Quantas derrotas. */
  readonly derrotas: number;
  /** A vitória mais rápida. */
  readonly melhor?: { readonly semente: string; readonly turnos: number } | undefined;
}

/** Os placares, ou o `problema` que impede de lê-los. */
export function cartaoDosRecordes(
  linhas: readonly LinhaDoPlacar[],
  problema: string | undefined,
  voltar: Acao,
): Cartao {
  const placares = linhas.map(({ nome, vitorias, derrotas, melhor }) =>
    criar(
      'li',
      '',
      criar(
        'div',
        '',
        criar('h3', '', nome),
        `${contar(vitorias, 'vitória')} e ${contar(derrotas, 'derrota')}`,
      ),
      melhor &&
        criar(
          'div',
          'marca-do-recorde',
          criar('h3', '', contar(melhor.turnos, 'turno')),
          melhor.semente,
        ),
    ),
  );
  const regra =
    'Ganha quem sai em menos turnos. Partida com dica ou com jogada desfeita não conta.';
  return {
    id: 'recordes',
    titulo: 'Recordes',
    corpo: [
      placares.length > 0
        ? criar('ul', 'lista', ...placares)
        : criar('p', 'desfecho', problema ?? 'Nada ainda. O Wumboss dorme tranquilo.'),
      criar('p', 'nota', regra),
    ],
    acoes: [voltar],
  };
}
