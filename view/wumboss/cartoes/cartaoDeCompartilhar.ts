import { copiarTexto } from '../../comum/dom/copiarTexto';
import { comAtributos, criar } from '../../comum/dom/dom';
import type { Acao, Cartao } from '../../comum/cartoes/Cartao';
import './extras.css';

/** Tudo o que outra pessoa precisa para cair na mesma caverna. */
export interface Convite {
  /** Como se digita a semente. */
  readonly semente: string;
  /** O modo, o herói e a dificuldade, em palavras. */
  readonly escolhas: string;
  /** O título da aventura, se é uma. */
  readonly aventura: string | undefined;
  /** O endereço que já leva tudo isso. */
  readonly link: string;
}

/** A semente e as escolhas, para a lousa, e o link, para copiar. */
export function cartaoDeCompartilhar(convite: Convite, voltar: Acao): Cartao {
  const { semente, escolhas, aventura, link } = convite;
  const campo = comAtributos(criar('input', 'campo'), {
    readonly: '',
    value: link,
    'aria-label': 'Link',
  });
  campo.onfocus = () => campo.select();
  const recado = comAtributos(criar('p', 'nota'), { role: 'status' });
  const semLink = aventura
    ? 'escolha esta aventura na tela de título'
    : 'digite a semente e marque estas escolhas em "Escolher caverna"';
  recado.textContent = link.startsWith('file:')
    ? `Este link só abre onde o jogo estiver na mesma pasta. Em outro lugar, ${semLink}.`
    : 'O link leva a esta mesma caverna. Quem já a começou continua de onde parou, ou escolhe voltar ao começo.';

  const copiar = async (): Promise<void> => {
    const { activeElement: botao } = document;
    const copiou = await copiarTexto(link, botao instanceof HTMLElement ? botao : campo);
    if (!copiou) campo.focus();
    recado.textContent = copiou ? 'Link copiado!' : 'O link está selecionado: copie com Ctrl+C.';
  };
  return {
    id: 'compartilhar',
    titulo: 'Compartilhar',
    corpo: [
      criar('p', 'semente', aventura ?? semente),
      criar('p', 'escolhas-da-semente', escolhas),
      campo,
      recado,
    ],
    acoes: [{ rotulo: 'Copiar o link', fazer: () => void copiar() }, voltar],
  };
}
