import { alcancaveis } from '../../../model/grade/caminhos';
import { reta } from '../../bancada/pintura/reta';
import { LADO_DO_SPRITE as LADO } from '../../../controller/arquivos/lerSprite';
import type { Posicao } from '../../../model/nucleo/Posicao';
import { VAZIO, type Letras } from './Desenho';

/** A letra de um pixel. */
export function letraEm(letras: Letras, { x, y }: Posicao): string {
  return letras[y * LADO + x] ?? VAZIO;
}

/** O pixel que fica do outro lado do espelho. */
export function refletir({ x, y }: Posicao): Posicao {
  return { x: LADO - 1 - x, y };
}

/** Pinta a reta entre dois pixels: um gesto rápido do mouse pula vários. */
export function riscar(letras: Letras, de: Posicao, ate: Posicao, letra: string): Letras {
  return pintar(letras, reta(de, ate), letra);
}

/** Pinta toda a mancha de uma cor só em que o pixel está. A tinta não passa pelas diagonais. */
export function encher(letras: Letras, inicio: Posicao, letra: string): Letras {
  const igual = (pixel: Posicao): boolean => letraEm(letras, pixel) === letraEm(letras, inicio);
  return pintar(letras, alcancaveis({ largura: LADO, altura: LADO }, inicio, igual), letra);
}

/** Troca a esquerda pela direita. */
export function virar(letras: Letras): Letras {
  return letras.replace(new RegExp(`.{${LADO}}`, 'g'), (linha) => [...linha].reverse().join(''));
}

/** Desce tudo um pixel: é o que faz uma criatura respirar, no segundo quadro. */
export function descer(letras: Letras): Letras {
  return letras.slice(-LADO) + letras.slice(0, -LADO);
}

function pintar(letras: Letras, onde: readonly Posicao[], letra: string): Letras {
  const pixels = [...letras];
  for (const { x, y } of onde) pixels[y * LADO + x] = letra;
  return pixels.join('');
}
