import { regiao } from './dom';

/** Dá o foco ao palco. É só com ele ali que um leitor de tela deixa as setas chegarem ao jogo. */
export function focarOPalco(): void {
  regiao('palco').focus({ preventScroll: true });
}

/** Se o foco ficou sem dono, porque quem o tinha sumiu, leva-o ao palco. */
export function acolherOFoco(): void {
  if (document.activeElement === document.body) focarOPalco();
}

/** Faz o Tab parar em um elemento só enquanto o conteúdo não cabe nele, para que as setas o rolem. */
export function focavelSeRolar(elemento: HTMLElement): HTMLElement {
  const vigia = new ResizeObserver(() => {
    if (!elemento.isConnected) vigia.disconnect();
    else if (elemento.scrollHeight > elemento.clientHeight) elemento.tabIndex = 0;
    else elemento.removeAttribute('tabindex');
  });
  vigia.observe(elemento);
  return elemento;
}
