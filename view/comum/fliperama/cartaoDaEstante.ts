import type { Acao, Cartao } from '../cartoes/Cartao';
import { botao, criar } from '../dom/dom';
import './fliperama.css';

/** Um jogo, como aparece na estante. */
export interface Caixa {
  /** O nome dele. */
  readonly nome: string;
  /** Uma frase que dá vontade de jogar. */
  readonly lema: string;
  /** O desenho. */
  readonly capa: HTMLCanvasElement;
  /** O que acontece quando ele é escolhido. */
  readonly abrir: () => void;
}

/** Todos os jogos, lado a lado. */
export function cartaoDaEstante(caixas: readonly Caixa[], acoes: readonly Acao[]): Cartao {
  const botoes = caixas.map(({ nome, lema, capa, abrir }) =>
    botao('caixa', abrir, capa, criar('b', '', nome), criar('span', '', lema)),
  );
  return {
    id: 'estante',
    titulo: 'Escolha um jogo',
    corpo: [
      criar('p', 'lema', 'Todos feitos com as mesmas peças. No tutorial, quem os constrói é você.'),
      criar('div', 'acoes estante', ...botoes),
    ],
    acoes,
    fixo: true,
  };
}
