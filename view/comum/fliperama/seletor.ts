import { comAtributos, criar } from '../dom/dom';

const PASSOS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Algo que se escolhe no título. */
export interface OpcaoAVista {
  /** O que se escolhe. */
  readonly nome: string;
  /** O que se pode escolher. */
  readonly valores: readonly { readonly id: string; readonly nome: string }[];
  /** O id do valor de agora. */
  readonly atual: string | undefined;
  /** Recebe o id do novo valor. É quem deve redesenhar o cartão. */
  readonly escolher: (id: string) => void;
}

/** Um botão que passa de um valor a outro: com ← e →, com Enter, ou com um clique em uma das pontas. */
export function seletor({ nome, valores, atual, escolher }: OpcaoAVista): HTMLElement {
  const indice = valores.findIndex(({ id }) => id === atual);
  const andar = (passo: number): void => {
    const valor = valores.at((indice + passo) % valores.length);
    if (valor) escolher(valor.id);
  };
  const ponta = (sinal: string): HTMLElement =>
    comAtributos(criar('i', '', valores.length > 1 && sinal), { 'aria-hidden': true });
  const anterior = ponta('<');
  const valor = criar('b', '', valores[indice]?.nome ?? atual);
  const elemento = criar('button', 'botao seletor', `${nome} `, anterior, valor, ponta('>'));

  elemento.onclick = ({ target }) => {
    // O Safari não dá o foco a um botão clicado, e o cartão só volta ao botão que o tinha.
    elemento.focus();
    andar(target === anterior ? -1 : 1);
  };
  elemento.onkeydown = (evento) => {
    const passo = PASSOS[evento.code];
    if (!passo) return;
    evento.preventDefault();
    andar(passo);
  };
  return elemento;
}
