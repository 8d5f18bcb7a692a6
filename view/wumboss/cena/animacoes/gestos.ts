import { vec, type Vector } from 'excalibur';
import { CORES } from '../../../comum/arte/cores';
import { silhueta } from '../../../comum/arte/silhueta';
import type { Ator } from '../Ator';
import type { Animacao } from '../../../comum/motor/efeitos';

/** O ator avança alguns pixels em um rumo, e volta. Com pixels negativos, é um recuo. */
export function bote(ator: Ator, rumo: Vector, pixels: number): Animacao {
  return {
    duracao: 150,
    mexer(t) {
      const { x, y } = rumo.normalize().scale(pixels * Math.min(t / 0.3, (1 - t) / 0.7));
      ator.offset = vec(Math.round(x), Math.round(y));
    },
  };
}

/** O ator acende por um instante. */
export function clarao(ator: Ator, cor: string): Animacao {
  return {
    duracao: 170,
    desenhar(pincel, t) {
      if (!ator.scene) return;
      const jeito = { espelhado: ator.graphics.flipHorizontal, opacidade: 1.6 * (1 - t) };
      for (const imagem of ator.desenho.imagens) {
        pincel.carimbar(silhueta(imagem, cor), ator.pos.add(ator.offset), jeito);
      }
    },
  };
}

/** O ator já saiu de cena; a imagem dele espera o golpe chegar, embranquece e sobe, sumindo. */
export function despedida(ator: Ator, centro: Vector, espera: number): Animacao {
  const { imagens } = ator.desenho;
  const espelhado = ator.graphics.flipHorizontal;
  const duracao = espera + 340;
  return {
    duracao,
    desenhar(pincel, t) {
      const depois = Math.max(0, (t * duracao - espera) / (duracao - espera));
      const onde = centro.add(vec(0, -5 * depois));
      for (const imagem of imagens) {
        const quadro = depois > 0 ? silhueta(imagem, CORES.branco) : imagem;
        pincel.carimbar(quadro, onde, { espelhado, opacidade: 1 - depois });
      }
    },
  };
}
