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
  const pixels = [...letras];
  const passos = Math.max(1, Math.abs(ate.x - de.x), Math.abs(ate.y - de.y));
  for (let passo = 0; passo <= passos; passo++) {
    const entre = (a: number, b: number): number => Math.round(a + ((b - a) * passo) / passos);
    pixels[entre(de.y, ate.y) * LADO + entre(de.x, ate.x)] = letra;
  }
  return pixels.join('');
}

/** Pinta toda a mancha de uma cor só em que o pixel está. A tinta não passa pelas diagonais. */
export function encher(letras: Letras, inicio: Posicao, letra: string): Letras {
  const [pixels, antiga] = [[...letras], letraEm(letras, inicio)];
  const espalhar = (x: number, y: number): void => {
    if (x < 0 || x >= LADO || pixels[y * LADO + x] !== antiga) return;
    pixels[y * LADO + x] = letra;
    for (const passo of [-1, 1]) {
      espalhar(x + passo, y);
      espalhar(x, y + passo);
    }
  };
  if (antiga !== letra) espalhar(inicio.x, inicio.y);
  return pixels.join('');
}

/** Troca a esquerda pela direita. */
export function virar(letras: Letras): Letras {
  return letras.replace(new RegExp(`.{${LADO}}`, 'g'), (linha) => [...linha].reverse().join(''));
}

/** Desce tudo um pixel: é o que faz uma criatura respirar, no segundo quadro. */
export function descer(letras: Letras): Letras {
  return letras.slice(-LADO) + letras.slice(0, -LADO);
}
