import { DIRECOES, type Direcao } from '../grade/Direcao';
import { Grade } from '../grade/Grade';
import { vizinha } from '../grade/posicoes';
import type { Posicao } from '../nucleo/Posicao';

/** Os símbolos que todo labirinto entende. Os outros vêm das fichas das entidades. */
export const MARCAS = { parede: '#', chao: ' ', jogador: 'G', fantasma: 'F' } as const;

/** Quantos mapas de distâncias vale a pena lembrar. Os alvos mudam a cada passo. */
const MAPAS_LEMBRADOS = 32;

/** O desenho de um labirinto, com um símbolo em cada casa. Ele não muda durante a partida. */
export class Labirinto extends Grade<string> {
  private readonly mapas = new Map<number, number[]>();

  /** @param linhas - As fileiras de símbolos, todas do mesmo tamanho. */
  constructor(readonly linhas: readonly string[]) {
    super(linhas[0]?.length ?? 0, linhas.length, ({ x, y }) => linhas[y]?.[x] ?? MARCAS.chao);
  }

  /** Todas as casas, em ordem de leitura. */
  get casas(): Posicao[] {
    return this.valores.map((_, i) => ({ x: i % this.largura, y: Math.floor(i / this.largura) }));
  }

  /** O número da casa, em ordem de leitura. Serve de chave, o que uma `Posicao` não faz. */
  indice({ x, y }: Posicao): number {
    return y * this.largura + x;
  }

  /** A casa que fica a um passo. Quem sai por uma borda entra pela borda oposta. */
  aoLado(casa: Posicao, direcao: Direcao): Posicao {
    const { x, y } = vizinha(casa, direcao);
    return { x: (x + this.largura) % this.largura, y: (y + this.altura) % this.altura };
  }

  /** Diz se dá para sair de uma casa nesta direção. */
  livre(casa: Posicao, direcao: Direcao): boolean {
    return this.em(this.aoLado(casa, direcao)) !== MARCAS.parede;
  }

  /** As direções em que dá para sair de uma casa. */
  saidas(casa: Posicao): Direcao[] {
    return DIRECOES.filter((direcao) => this.livre(casa, direcao));
  }

  /** Onde para quem anda em linha reta: depois de tantos passos, ou diante de uma parede. */
  adiante(casa: Posicao, direcao: Direcao, passos: number): Posicao {
    if (passos <= 0 || !this.livre(casa, direcao)) return casa;
    return this.adiante(this.aoLado(casa, direcao), direcao, passos - 1);
  }

  /** Quantos passos tem o caminho mais curto até o alvo; `Infinity` se não há caminho. */
  passos(casa: Posicao, alvo: Posicao): number {
    const mapa = this.mapas.get(this.indice(alvo)) ?? this.mapear(alvo);
    return mapa[this.indice(casa)] ?? Infinity;
  }

  /** Uma busca em largura a partir do alvo mede, de uma vez, a distância de todas as casas. */
  private mapear(alvo: Posicao): number[] {
    const mapa = new Array<number>(this.valores.length).fill(Infinity);
    mapa[this.indice(alvo)] = 0;
    const fila = [{ casa: alvo, passos: 0 }];
    for (const { casa, passos } of fila) {
      for (const direcao of this.saidas(casa)) {
        const seguinte = this.aoLado(casa, direcao);
        if (mapa[this.indice(seguinte)] !== Infinity) continue;
        mapa[this.indice(seguinte)] = passos + 1;
        fila.push({ casa: seguinte, passos: passos + 1 });
      }
    }
    if (this.mapas.size >= MAPAS_LEMBRADOS) this.mapas.clear();
    this.mapas.set(this.indice(alvo), mapa);
    return mapa;
  }
}
