import { regiao } from './dom';

/** Dá o foco ao palco. É só com ele ali que um leitor de tela deixa as setas chegarem ao jogo. */
export function focarOPalco(): void {
  regiao('palco').focus({ preventScroll: true });
}

/** Se o foco ficou sem dono, porque quem o tinha sumiu, leva-o ao palco. */
export function acolherOFoco(): void {
  if (document.activeElement === document.body) focarOPalco();
}
