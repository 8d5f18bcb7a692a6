/** Põe um texto na área de transferência, e diz se conseguiu. `botao` é o que foi apertado. */
export async function copiarTexto(texto: string, botao: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(texto);
    return true;
  } catch {
    // Servida por http na rede da sala, a página não tem `navigator.clipboard`.
    const campo = document.createElement('textarea');
    campo.value = texto;
    campo.style.cssText = 'position: fixed; top: 0; opacity: 0';
    // Ao lado do botão, porque fora de uma janela modal nada pode ser selecionado.
    botao.after(campo);
    campo.select();
    const copiou = document.execCommand('copy');
    campo.remove();
    botao.focus();
    return copiou;
  }
}
