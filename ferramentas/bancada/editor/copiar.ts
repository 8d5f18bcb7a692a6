import { copiarTexto } from '../../../view/comum/dom/copiarTexto';

/** Copia o texto de um botão `data-copiar` e mostra, no próprio botão, se deu certo. */
export async function copiar(botao: HTMLElement): Promise<void> {
  const copiou = await copiarTexto(botao.dataset.copiar ?? '', botao);
  botao.setAttribute('aria-live', 'polite');
  botao.textContent = copiou ? 'Copiado!' : 'Selecione e copie';
  setTimeout(() => (botao.textContent = 'Copiar'), 2000);
}
