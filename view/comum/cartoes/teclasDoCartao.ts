const PASSOS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
};

/** Faz um cartão obedecer ao teclado: as setas escolhem, Enter aciona e Esc chama `dispensar`. */
export function ouvirTeclasDoCartao(dialogo: HTMLDialogElement, dispensar: () => void): void {
  dialogo.addEventListener('focusin', () =>
    dialogo.classList.toggle('sem-botao', !document.activeElement?.matches('.botao')),
  );
  window.addEventListener('keydown', (evento) => {
    if (!dialogo.open || evento.defaultPrevented) return;
    if (evento.ctrlKey || evento.altKey || evento.metaKey) return;
    const reacao = evento.key === 'Escape' ? dispensar : reacaoA(evento, dialogo);
    const acionaBotao = evento.key === 'Enter' || (evento.key === ' ' && !digitando(evento));
    if (reacao || (acionaBotao && evento.repeat)) evento.preventDefault();
    // Uma tecla que ficou apertada desde o jogo não escolhe nada por ninguém.
    if (!evento.repeat) reacao?.();
  });
}

function digitando({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches('input, textarea, select');
}

function reacaoA(evento: KeyboardEvent, dialogo: HTMLDialogElement): (() => void) | undefined {
  const botoes = [...dialogo.querySelectorAll('button')];
  const principal = dialogo.querySelector<HTMLButtonElement>('.acoes button');
  // Enter vale pelo botão principal também em um campo, ou depois de um clique no meio do texto.
  if (evento.key === 'Enter' && !dialogo.querySelector('button:focus, a:focus')) {
    return () => principal?.click();
  }
  // Em um campo, ou em um texto que rola, as setas já têm serventia.
  if (digitando(evento) || dialogo.querySelector('.corpo:focus')) return undefined;

  const passo = PASSOS[evento.code];
  if (passo) {
    const atual = botoes.findIndex((botao) => botao === document.activeElement);
    return () => botoes.at((atual + passo) % botoes.length)?.focus();
  }
  const inscricao = /^(?:Key|Digit|Numpad)(.)$/.exec(evento.code)?.[1];
  if (!inscricao) return undefined;
  const dono = botoes.find(({ dataset }) => dataset.tecla === inscricao);
  return dono && (() => dono.click());
}
