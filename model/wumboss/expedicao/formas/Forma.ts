import type { Posicao } from '../../../nucleo/Posicao';
import type { Sorteio } from '../../../nucleo/Sorteio';

/** Diz qual é o terreno de cada casa. Aqui, a casa (0, 0) é o centro da sala. */
export type Pincel = (casa: Posicao) => 'chao' | 'parede' | 'veneno';

/** Um tipo de sala: uma regra de desenho que dá uma sala diferente a cada tamanho e sorteio. */
export interface Forma {
  /** Como uma sala destas pode se chamar, com o artigo: `a Gruta`. */
  readonly nomes: readonly string[];
  /** O id do inimigo que costuma morar nela. */
  readonly morador: string;
  /** Se precisa de espaço, e por isso nunca é uma sala pequena. */
  readonly espacosa?: boolean;
  /** Se tem muito veneno. A dificuldade diz quantas destas cabem em uma caverna. */
  readonly alagada?: boolean;
  /** Prepara o desenho. O `raio` diz quantas casas há do centro até a parede, em cada eixo. */
  desenhar(raio: Posicao, sorteio: Sorteio): Pincel;
}

/** Diz se a casa cai dentro de uma elipse. A meia casa a mais arredonda as pontas. */
export function naElipse(casa: Posicao, raio: Posicao, centro: Posicao = { x: 0, y: 0 }): boolean {
  const x = (casa.x - centro.x) / (raio.x + 0.5);
  const y = (casa.y - centro.y) / (raio.y + 0.5);
  return x * x + y * y <= 1;
}

/** Faz de um pincel que só conhece um quarto da sala um desenho simétrico nos dois eixos. */
export function espelhar(ehParede: (x: number, y: number) => boolean): Pincel {
  return ({ x, y }) => (ehParede(Math.abs(x), Math.abs(y)) ? 'parede' : 'chao');
}
