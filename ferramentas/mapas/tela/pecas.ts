import { comAtributos, criar, type Conteudo } from '../../../view/comum/dom/dom';
import type { Achado } from '../conferir';

/** O sinal de um erro ou de um aviso. Eles diferem na forma, e não só na cor. */
export function insignia(tipo: Achado['tipo']): HTMLElement {
  const sinal = criar('span', `insignia ${tipo}`, tipo === 'erro' ? '×' : '!');
  return comAtributos(sinal, { 'aria-hidden': true });
}

/** Uma opção de um grupo. Por ser um botão de rádio, as setas e o leitor de tela já funcionam. */
export function escolha(
  grupo: string,
  valor: string,
  escolher: () => void,
  ...filhos: Conteudo[]
): HTMLLabelElement {
  const radio = comAtributos(criar('input'), { type: 'radio', name: grupo, value: valor });
  // O clique, ao contrário do `change`, chega também quando a opção já estava marcada.
  radio.addEventListener('click', escolher);
  return criar('label', 'escolha', radio, ...filhos);
}

/** Marca, entre as opções que há em um elemento, a que tem este valor. */
export function marcarEscolha(elemento: HTMLElement, valor: string): void {
  for (const radio of elemento.querySelectorAll<HTMLInputElement>('[type=radio]')) {
    radio.checked = radio.value === valor;
    radio.parentElement?.classList.toggle('marcada', radio.checked);
  }
}

/** O número de uma sala, igual na faixa e nas portas que levam a ela. */
export function numeroDaSala(indice: number): HTMLElement {
  return criar('span', 'numero-da-sala', `${indice + 1}`);
}

/** Um campo com o rótulo em cima. */
export function campo(rotulo: string, entrada: HTMLElement): HTMLLabelElement {
  return criar('label', '', rotulo, entrada);
}
