import type { Tamanho } from '../../../model/grade/Grade';

/**
 * Quantos pontos do monitor dar a cada pixel da arte, para que o mundo caiba no palco. Um número
 * inteiro sai mais nítido, e só é deixado de lado se fosse desperdiçar muito espaço.
 */
export function escolherAmpliacao(palco: Tamanho, mundo: Tamanho): number {
  const cabe = Math.min(palco.largura / mundo.largura, palco.altura / mundo.altura);
  const inteira = Math.floor(cabe);
  return inteira >= cabe * 0.8 ? inteira : cabe;
}

/** Para onde a câmera olha, em um eixo: o meio do mundo, se ele cabe na janela; senão, o foco. */
export function mirar(foco: number | undefined, mundo: number, janela: number): number {
  if (foco === undefined || mundo <= janela) return mundo / 2;
  return Math.max(janela / 2, Math.min(mundo - janela / 2, foco));
}
