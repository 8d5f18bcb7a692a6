import type { Extension } from '@codemirror/state';
import { Decoration, MatchDecorator, ViewPlugin } from '@codemirror/view';
import { lerPaleta, type Paleta } from '../../../controller/arquivos/lerPaleta';
import type { Projeto } from '../projeto/Projeto';

const PALETA = 'data/sprites/paleta.txt';

/** Em um arquivo de sprite, pinta cada letra com a sua cor: o desenho aparece no próprio texto. */
export function pintarPixels(arquivo: string, projeto: () => Projeto): Extension {
  if (!arquivo.startsWith('data/sprites/') || arquivo === PALETA) return [];
  return ViewPlugin.define(
    (vista) => {
      const pincel = criarPincel(paletaDe(projeto()));
      return {
        pixels: pincel.createDeco(vista),
        update(mudanca) {
          this.pixels = pincel.updateDeco(mudanca, this.pixels);
        },
      };
    },
    { decorations: ({ pixels }) => pixels },
  );
}

function criarPincel(paleta: Paleta): MatchDecorator {
  return new MatchDecorator({
    regexp: /^[\w.]+$/g,
    decorate(marcar, inicio, _fim, [linha]) {
      for (const [coluna, letra] of [...linha].entries()) {
        const cor = paleta.get(letra);
        const style = cor ? `background:${cor};color:${ehClara(cor) ? '#000' : '#fff'}` : '';
        const pixel = Decoration.mark({ class: 'pixel', attributes: { style } });
        marcar(inicio + coluna, inicio + coluna + 1, pixel);
      }
    },
  });
}

function paletaDe(projeto: Projeto): Paleta {
  try {
    return lerPaleta(projeto.get(PALETA) ?? '', PALETA);
  } catch {
    // Quem explica o erro da paleta é o jogo, ao rodar. Aqui as letras só ficam sem cor.
    return new Map();
  }
}

function ehClara(cor: string): boolean {
  const canal = (inicio: number): number => parseInt(cor.slice(inicio, inicio + 2), 16);
  return 0.3 * canal(1) + 0.59 * canal(3) + 0.11 * canal(5) > 120;
}
