import { criar } from '../../comum/dom/dom';
import type { Acao, Cartao } from '../../comum/cartoes/Cartao';
import { desenharAcao } from '../../comum/cartoes/desenharCartao';
import './extras.css';

/** Uma partida guardada, como aparece na lista. */
export interface LinhaDeSalvo {
  /** A semente, ou o nome da sala. */
  readonly nome: string;
  /** Onde ela parou, ou por que não abre. */
  readonly detalhe: string;
  /** O que dá para fazer com ela. */
  readonly acoes: readonly Acao[];
}

/** A lista das partidas que o navegador guardou. */
export function cartaoDosSalvos(linhas: readonly LinhaDeSalvo[], acoes: readonly Acao[]): Cartao {
  const itens = linhas.map(({ nome, detalhe, acoes }) =>
    criar(
      'li',
      '',
      criar('div', '', criar('h3', '', nome), detalhe),
      criar('span', '', ...acoes.map(desenharAcao)),
    ),
  );
  const nota =
    'O jogo se salva sozinho a cada turno, neste navegador. Para levá-lo a outro computador, baixe o arquivo.';
  return {
    id: 'salvos',
    titulo: 'Jogos salvos',
    corpo: [
      itens.length > 0
        ? criar('ul', 'lista', ...itens)
        : criar('p', 'desfecho', 'Nenhum, por enquanto.'),
      criar('p', 'nota', nota),
    ],
    acoes,
  };
}
