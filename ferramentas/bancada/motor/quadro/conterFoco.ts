/**
 * Impede o jogo de puxar o teclado de quem está digitando no editor. O que ele quis focar fica
 * anotado, e recebe o foco quando a pessoa entra no jogo por vontade própria.
 */
export function conterFoco(aoSair: () => void): void {
  const focarJanela = window.focus.bind(window);
  let adiado: HTMLElement | SVGElement | null = null;

  window.focus = () => undefined;
  for (const { prototype } of [HTMLElement, SVGElement]) {
    const { focus } = prototype;
    prototype.focus = function (this: HTMLElement, opcoes) {
      if (document.hasFocus()) return focus.call(this, opcoes);
      adiar(this);
    };
  }
  const adiar = (alvo: HTMLElement | null): void => void (adiado = alvo);

  // Estes métodos movem o foco por dentro, sem passar por focus(). Mas o que está inerte não o recebe.
  const semFoco = (prototipo: object | undefined, ...metodos: string[]): void => {
    for (const metodo of metodos) {
      const original = prototipo && Reflect.get(prototipo, metodo);
      if (!original) continue;
      Reflect.set(prototipo, metodo, function (this: HTMLElement, ...argumentos: unknown[]) {
        if (document.hasFocus()) return original.apply(this, argumentos);
        const parados = [document.documentElement, this].filter(({ inert }) => !inert);
        for (const elemento of parados) elemento.inert = true;
        try {
          return original.apply(this, argumentos);
        } finally {
          for (const elemento of parados) elemento.inert = false;
          if (metodo.startsWith('show'))
            adiar(this.querySelector('[autofocus]') ?? this.querySelector('button, input'));
        }
      });
    }
  };
  semFoco(window.HTMLDialogElement?.prototype, 'show', 'showModal', 'close', 'requestClose');
  semFoco(HTMLElement.prototype, 'showPopover', 'hidePopover', 'togglePopover');
  semFoco(HTMLLabelElement.prototype, 'click');
  for (const { prototype } of [HTMLInputElement, HTMLTextAreaElement]) {
    semFoco(prototype, 'select', 'reportValidity');
  }

  addEventListener('focus', () => adiado?.focus({ preventScroll: true }));
  // O clique que entra no jogo, se cai no vazio, tira o foco do botão que acabou de recebê-lo.
  addEventListener('pointerup', () => {
    if (document.activeElement?.matches('body, dialog')) adiado?.focus({ preventScroll: true });
    adiar(null);
  });
  addEventListener('keydown', () => adiar(null), true);
  // O Excalibur cancela o clique na tela, e com ele o foco que o navegador daria.
  addEventListener('pointerdown', ({ isTrusted }) => isTrusted && focarJanela(), true);
  addEventListener(
    'keydown',
    (evento) => {
      if (evento.key !== 'Escape' || !evento.shiftKey) return;
      evento.preventDefault();
      evento.stopImmediatePropagation();
      aoSair();
    },
    true,
  );
}
