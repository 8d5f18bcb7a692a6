/** Copia o texto de um botão `data-copiar` e mostra, no próprio botão, se deu certo. */
export async function copiar(botao: HTMLElement): Promise<void> {
  const texto = botao.dataset.copiar ?? '';
  let copiou = true;
  try {
    await navigator.clipboard.writeText(texto);
  } catch {
    copiou = copiarDoJeitoAntigo(texto, botao);
    botao.focus();
  }
  botao.setAttribute('aria-live', 'polite');
  botao.textContent = copiou ? 'Copiado!' : 'Selecione e copie';
  setTimeout(() => (botao.textContent = 'Copiar'), 2000);
}

/** Servida por http na rede da sala, a página não tem `navigator.clipboard`. */
function copiarDoJeitoAntigo(texto: string, botao: HTMLElement): boolean {
  const campo = document.createElement('textarea');
  campo.value = texto;
  campo.style.cssText = 'position: fixed; top: 0; opacity: 0';
  // Ao lado do botão, porque fora de uma janela modal nada pode ser selecionado.
  botao.after(campo);
  campo.select();
  const copiou = document.execCommand('copy');
  campo.remove();
  return copiou;
}
