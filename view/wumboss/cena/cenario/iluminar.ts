import type { Posicao } from '../../../../model/nucleo/Posicao';

// Estas cores multiplicam as do terreno: 128 deixa como está, menos escurece, mais clareia.
const LEMBRANCA = 'rgb(68, 70, 88)';
const CHAMA: readonly (readonly [number, string])[] = [
  [0, 'rgb(212, 174, 112)'],
  [0.35, 'rgb(198, 158, 106)'],
  [0.62, 'rgb(156, 124, 98)'],
  [0.85, 'rgb(100, 88, 88)'],
  [1, LEMBRANCA],
];

/** O que é preciso para iluminar uma sala. As imagens têm todas o tamanho dela. */
export interface Iluminacao {
  /** O terreno, com as cores dos sprites. */
  readonly terreno: HTMLCanvasElement;
  /** A máscara do que o herói conhece. */
  readonly conhecido: HTMLCanvasElement;
  /** Onde está a chama. */
  readonly centro: Posicao;
  /** Até onde ela chega, em pixels. */
  readonly raio: number;
}

/** Recebe uma tela com a máscara do que está à vista, e deixa nela a sala iluminada. */
export function iluminar(
  tela: CanvasRenderingContext2D,
  { terreno, conhecido, centro, raio }: Iluminacao,
): void {
  const sobrepor = (modo: GlobalCompositeOperation, imagem: HTMLCanvasElement): void => {
    tela.globalCompositeOperation = modo;
    tela.drawImage(imagem, 0, 0);
  };
  const chama = tela.createRadialGradient(centro.x, centro.y, 0, centro.x, centro.y, raio);
  for (const [distancia, cor] of CHAMA) chama.addColorStop(distancia, cor);

  tela.globalAlpha = 1;
  // O degradê é o que mais custa, e só é pintado até onde a chama chega.
  const alcance = Math.ceil(raio);
  tela.globalCompositeOperation = 'source-in';
  tela.fillStyle = chama;
  tela.fillRect(centro.x - alcance, centro.y - alcance, 2 * alcance, 2 * alcance);
  tela.globalCompositeOperation = 'destination-over';
  tela.fillStyle = LEMBRANCA;
  tela.fillRect(0, 0, terreno.width, terreno.height);
  sobrepor('multiply', terreno);
  // Multiplicar só escurece. Somar a imagem a ela mesma é o que deixa a chama clarear.
  sobrepor('lighter', tela.canvas);
  sobrepor('destination-in', conhecido);
}
