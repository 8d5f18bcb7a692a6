import type { Entidade } from '../../model/nucleo/Entidade';
import { criarTela, type Arte } from '../arte/Arte';

/** Uma cópia do primeiro quadro de um sprite: um mesmo `<canvas>` não fica em dois lugares. */
export function figura([quadro]: readonly HTMLCanvasElement[]): HTMLCanvasElement {
  const pincel = criarTela();
  if (quadro) pincel.drawImage(quadro, 0, 0);
  pincel.canvas.className = 'figura';
  pincel.canvas.setAttribute('aria-hidden', 'true');
  return pincel.canvas;
}

/** A figura de uma entidade na pose em que está, com o que ela estiver vestindo por cima. */
export function figuraDe(
  arte: Arte,
  { ficha, pose }: Entidade,
  vestidos: readonly Entidade[] = [],
): HTMLCanvasElement {
  const tela = figura(arte.quadrosDe(ficha, pose));
  for (const { tipo } of vestidos) {
    const [quadro] = arte.quadros(tipo, 'vestido');
    if (quadro) tela.getContext('2d')?.drawImage(quadro, 0, 0);
  }
  return tela;
}

/** Empresta ao CSS a rocha da caverna, na variável `--rocha`, para forrar o fundo da página. */
export function forrarComRocha(arte: Arte): void {
  const pedras = arte.quadros('parede');
  const pincel = criarTela(64);
  [...'0120201112020210'].forEach((qual, casa) => {
    const pedra = pedras[Number(qual) % pedras.length];
    if (pedra) pincel.drawImage(pedra, (casa % 4) * 16, Math.floor(casa / 4) * 16);
  });
  document.documentElement.style.setProperty('--rocha', `url(${pincel.canvas.toDataURL()})`);
}
