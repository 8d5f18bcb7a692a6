import { comAtributos } from './dom';

// Cada palavra é uma linha de 9 pixels; o # é pintado com a cor do texto.
const DESENHOS = {
  menu: '......... ######### ######### ......... ######### ######### ......... ######### #########',
  pausa:
    '......... .###.###. .###.###. .###.###. .###.###. .###.###. .###.###. .###.###. .........',
  tocar:
    '.##...... .###..... .#####... .######.. .#######. .######.. .#####... .###..... .##......',
  avancar:
    '......... ##.....## ###....## #####..## ######.## #####..## ###....## ##.....## .........',
  voltar:
    '......... ##.....## ##....### ##..##### ##.###### ##..##### ##....### ##.....## .........',
  acelerar:
    '......... #...#.... ##..##... ###.###.. ########. ###.###.. ##..##... #...#.... .........',
  fechar:
    '##.....## ###...### .###.###. ..#####.. ...###... ..#####.. .###.###. ###...### ##.....##',
  som: '...#..... ..##...#. ####....# ####.#..# ####.#..# ####.#..# ####....# ..##...#. ...#.....',
  mudo: '...#..... ..##..... ####..... ####.#.#. ####..#.. ####.#.#. ####..... ..##..... ...#.....',
  tela: '###...### #.......# #.......# ......... ......... ......... #.......# #.......# ###...###',
  esperar:
    '######### .#.....#. .#######. ..#####.. ...###... ..#.#.#.. .#..#..#. .#.###.#. #########',
  desfazer:
    '..#...... .##...... #######.. ########. .##...### ..#....## ......### ..######. ..#####..',
  pessoa:
    '...###... ..#####.. ..#####.. ...###... ......... ..#####.. .#######. ######### #########',
  acoes:
    '....####. ...####.. ..####... .#######. ....###.. ...###... ..###.... ..##..... .#.......',
  dica: '..#####.. .##.####. .#.#####. .#######. ..#####.. ...###... ......... ...###... ....#....',
};

/** Os ícones de uma cor só que os botões podem usar. */
export type NomeDoIcone = keyof typeof DESENHOS;

/** Cria um elemento de SVG. */
export function svg(
  tag: string,
  atributos: Readonly<Record<string, string | number>>,
  ...filhos: (Node | string)[]
): SVGElement {
  const elemento = document.createElementNS('http://www.w3.org/2000/svg', tag);
  elemento.append(...filhos);
  return comAtributos(elemento, atributos);
}

/** Um ícone em pixels, que fica nítido em qualquer tamanho. */
export function icone(nome: NomeDoIcone): SVGElement {
  return desenharIcone(DESENHOS[nome]);
}

/** Um ícone que não está na lista: nove palavras de nove pixels, com `#` nos pintados. */
export function desenharIcone(desenho: string): SVGElement {
  const pixels = desenho
    .split(' ')
    .flatMap((linha, y) =>
      [...linha].map((ponto, x) => (ponto === '#' ? `M${x} ${y}h1v1h-1z` : '')),
    );
  const atributos = { class: 'icone', viewBox: '0 0 9 9', 'aria-hidden': 'true' };
  return svg('svg', atributos, svg('path', { d: pixels.join('') }));
}
