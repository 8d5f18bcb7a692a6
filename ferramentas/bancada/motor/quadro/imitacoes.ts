/** Um `localStorage` de mentira: em um quadro isolado, até ler o de verdade dá erro. */
export function imitarArmazenamento(
  nome: 'localStorage' | 'sessionStorage',
  itens = new Map<string, string>(),
  aoMudar?: (chave: string, valor: string | undefined) => void,
): void {
  const imitacao: Storage = {
    get length() {
      return itens.size;
    },
    key: (indice) => [...itens.keys()][indice] ?? null,
    getItem: (chave) => itens.get(String(chave)) ?? null,
    setItem(chave, valor) {
      itens.set(String(chave), String(valor));
      aoMudar?.(String(chave), String(valor));
    },
    removeItem(chave) {
      itens.delete(String(chave));
      aoMudar?.(String(chave), undefined);
    },
    clear: () => [...itens.keys()].forEach((chave) => imitacao.removeItem(chave)),
  };
  Object.defineProperty(window, nome, { value: imitacao, configurable: true });
}

/** Para quem está jogando, F5 recomeça o jogo. Sem isto, recarregaria a lição e o compilador. */
export function imitarRecarga(recarregar: () => void): void {
  const aoTeclar = (evento: KeyboardEvent): void => {
    if (evento.key !== 'F5' || evento.ctrlKey || evento.shiftKey) return;
    evento.preventDefault();
    if (!evento.repeat) recarregar();
  };
  addEventListener('keydown', aoTeclar, true);
}

/**
 * Deixa o jogo mexer no fim do endereço. O do quadro é `about:srcdoc`, e nele só o `#` pode
 * mudar. `pushState` não empilha, para que o botão Voltar continue sendo da página da lição.
 */
export function imitarHistorico(hash: string, aoMudar: () => void): void {
  const trocar = history.replaceState.bind(history);
  history.pushState = history.replaceState = (estado, _titulo, endereco) => {
    const novo = endereco ? (/#.*/.exec(String(endereco))?.[0] ?? '') : location.hash;
    trocar(estado, '', `about:srcdoc${novo}`);
    aoMudar();
  };
  if (hash) history.replaceState(null, '', hash.replace(/^#?/, '#'));
  addEventListener('hashchange', aoMudar);
  // Um link para "#algo" seria resolvido contra o endereço da lição, e a abriria aqui dentro.
  addEventListener('click', (evento) => {
    const link = evento.target instanceof Element ? evento.target.closest('a[href]') : null;
    if (!link || link.hasAttribute('download') || evento.defaultPrevented) return;
    evento.preventDefault();
    const destino = link.getAttribute('href') ?? '';
    if (destino.startsWith('#')) location.replace(`about:srcdoc${destino}`);
  });
}
