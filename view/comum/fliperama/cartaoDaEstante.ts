import type { Arte } from '../arte/Arte';
import type { Acao, Cartao } from '../cartoes/Cartao';
import { cartaoDosCreditos } from '../cartoes/cartaoDosCreditos';
import type { Cartoes } from '../cartoes/Cartoes';
import { botao, criar } from '../dom/dom';
import type { Capa } from './Apresentacao';
import { pintarCapa } from './pintarCapa';
import './fliperama.css';

/** Um jogo, como aparece na estante. */
export interface Caixa extends Capa {
  /** O nome dele. */
  readonly nome: string;
  /** Os sprites com que a capa é pintada. */
  readonly arte: Arte;
  /** O que acontece quando ele é escolhido. */
  readonly abrir: () => void;
}

/** Todos os jogos, lado a lado. `site` é o botão que sai da página, se há para onde ir. */
export function cartaoDaEstante(caixas: readonly Caixa[], cartoes: Cartoes, site?: Acao): Cartao {
  const botoes = caixas.map((caixa) => {
    const { nome, lema, arte, abrir } = caixa;
    return botao(
      'caixa',
      abrir,
      pintarCapa(caixa, arte),
      criar('b', '', nome),
      criar('span', '', lema),
    );
  });
  const originais = caixas.flatMap(({ nome, credito }) =>
    credito ? [[nome, credito] as const] : [],
  );
  const creditos = {
    rotulo: 'Créditos',
    discreta: true,
    fazer: () => cartoes.abrir(() => cartaoDosCreditos(cartoes.voltar, originais)),
  };
  return {
    id: 'estante',
    titulo: 'Escolha um jogo',
    corpo: [
      criar('p', 'lema', 'Todos feitos com as mesmas peças. No tutorial, quem os constrói é você.'),
      criar('div', 'acoes estante', ...botoes),
    ],
    acoes: site ? [creditos, site] : [creditos],
    fixo: true,
  };
}
