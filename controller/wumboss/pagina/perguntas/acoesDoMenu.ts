import { simplificar } from '../../../../model/nucleo/simplificar';
import type { Acao } from '../../../../model/wumboss/Acao';
import type { Atalho } from '../../entrada/Atalho';

/** Para estas já há onde clicar: a sala, a mochila, a caixa de fala ou um botão. */
const COM_CONTROLE_PROPRIO = 'mover atacar esperar mochila usar equipar beber responder'.split(' ');

/** Uma linha do cartão Ações. */
export interface AcaoDoMenu {
  /** O nome, como a classe o escreve. */
  readonly verbo: string;
  /** O que ela faz. */
  readonly descricao: string;
  /** O texto que a começa. */
  readonly comando: string;
  /** A tecla de fábrica, se ela tem uma. */
  readonly tecla: string | undefined;
}

/** As ações a que, sem um teclado, só se chega pelo cartão. As que só informam ficam por último. */
export function acoesDoMenu(acoes: readonly Acao[], atalhos: readonly Atalho[]): AcaoDoMenu[] {
  return acoes
    .filter(({ verbo }) => !COM_CONTROLE_PROPRIO.includes(verbo))
    .sort((a, b) => Number(a.soConsulta) - Number(b.soConsulta))
    .map(({ verbo, descricao }) => ({
      verbo,
      descricao,
      comando: `acoes ${simplificar(verbo)}`,
      tecla: atalhos.find(({ nome }) => nome === verbo)?.teclas[0],
    }));
}
