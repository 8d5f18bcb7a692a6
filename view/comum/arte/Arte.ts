import type { Ficha } from '../../../model/nucleo/Ficha';

/** O lado de um sprite, em pixels. */
export const LADO = 16;

/** Um desenho: as linhas, com a cor de cada pixel. Sem cor, o pixel é transparente. */
export type Pixels = readonly (readonly (string | undefined)[])[];

/** Os sprites do jogo: para cada id, os quadros de cada pose. */
export type Sprites = ReadonlyMap<string, Readonly<Record<string, readonly Pixels[]>>>;

/** Transforma os sprites de texto em imagens, uma vez só, para a cena e para os painéis. */
export class Arte {
  private readonly prontos = new Map<string, readonly HTMLCanvasElement[]>();

  /**
   * @param sprites - O que foi lido de `data/sprites/`.
   * @param trocas - As cores que devem sair diferentes, se houver.
   */
  constructor(
    private readonly sprites: Sprites,
    private readonly trocas: ReadonlyMap<string, string> = new Map(),
  ) {}

  /** Outra arte, com algumas cores trocadas e algumas poses redesenhadas. O resto é igual. */
  variar(
    trocas: ReadonlyMap<string, string>,
    novos: Record<string, Record<string, readonly Pixels[] | undefined>>,
  ): Arte {
    const sprites = new Map(this.sprites);
    for (const [id, poses] of Object.entries(novos)) {
      for (const [pose, quadros] of Object.entries(poses)) {
        if (quadros) sprites.set(id, { ...sprites.get(id), [pose]: quadros });
      }
    }
    return new Arte(sprites, trocas);
  }

  /** Os quadros de uma pose. A lista vem vazia se o sprite não existe ou não tem essa pose. */
  quadros(id: string, pose = 'normal'): readonly HTMLCanvasElement[] {
    return this.lembrar(`${id}/${pose}`, () =>
      (this.sprites.get(id)?.[pose] ?? []).map((pixels) => pintar(pixels, this.trocas)),
    );
  }

  /** Os quadros de uma entidade: os da pose, ou os normais, ou, na falta de sprite, o emoji. */
  quadrosDe(ficha: Ficha, pose = 'normal'): readonly HTMLCanvasElement[] {
    for (const quadros of [this.quadros(ficha.id, pose), this.quadros(ficha.id)]) {
      if (quadros.length > 0) return quadros;
    }
    return this.lembrar(ficha.emoji, () => [pintarEmoji(ficha.emoji)]);
  }

  private lembrar(chave: string, criar: () => HTMLCanvasElement[]): readonly HTMLCanvasElement[] {
    const quadros = this.prontos.get(chave) ?? criar();
    this.prontos.set(chave, quadros);
    return quadros;
  }
}

/** Uma tela em branco, com o pincel para desenhar nela. */
export function criarTela(largura = LADO, altura = largura): CanvasRenderingContext2D {
  const tela = Object.assign(document.createElement('canvas'), { width: largura, height: altura });
  const pincel = tela.getContext('2d');
  if (!pincel) throw new Error('Este navegador não desenha em <canvas>.');
  return pincel;
}

function pintar(pixels: Pixels, trocas: ReadonlyMap<string, string>): HTMLCanvasElement {
  const pincel = criarTela();
  pixels.forEach((linha, y) => {
    // Os pixels seguidos de uma mesma cor saem em um traço só.
    let inicio = 0;
    linha.forEach((cor, x) => {
      if (linha[x + 1] === cor && x + 1 < linha.length) return;
      if (cor) {
        pincel.fillStyle = trocas.get(cor) ?? cor;
        pincel.fillRect(inicio, y, x + 1 - inicio, 1);
      }
      inicio = x + 1;
    });
  });
  return pincel.canvas;
}

function pintarEmoji(emoji: string): HTMLCanvasElement {
  const pincel = criarTela();
  pincel.font = `${LADO - 3}px sans-serif`;
  pincel.textAlign = 'center';
  pincel.textBaseline = 'middle';
  pincel.fillStyle = '#fff';
  pincel.fillText(emoji, LADO / 2, LADO / 2 + 1);
  return pincel.canvas;
}
