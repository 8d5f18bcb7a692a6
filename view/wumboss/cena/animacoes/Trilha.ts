import type { Posicao } from '../../../../model/nucleo/Posicao';

/** A velocidade de um passeio, em pixels por milissegundo: uma casa em um décimo de segundo. */
const VELOCIDADE = 0.15;
/** Quem ficou para trás corre o bastante para chegar nestes milissegundos. */
const PRESSA = 140;

/** O caminho que falta a um desenho para alcançar a entidade, que já chegou. */
export class Trilha {
  private pontos: Posicao[] = [];

  /** @param onde - Onde o desenho está, em pixels. */
  constructor(public onde: Posicao) {}

  /** Se não falta mais nada. */
  get acabou(): boolean {
    return this.pontos.length === 0;
  }

  /** Acrescenta um ponto ao fim do caminho. */
  seguirAte(ponto: Posicao): void {
    this.pontos.push(ponto);
  }

  /** Muda o caminho inteiro de lugar. */
  deslocar(quanto: Posicao): void {
    const mover = ({ x, y }: Posicao): Posicao => ({ x: x + quanto.x, y: y + quanto.y });
    this.onde = mover(this.onde);
    this.pontos = this.pontos.map(mover);
  }

  /** Anda por alguns milissegundos, sem cortar as esquinas. */
  avancar(tempo: number): void {
    const falta = this.pontos.reduce(
      (soma, ponto, i) => soma + entre(this.pontos[i - 1] ?? this.onde, ponto),
      0,
    );
    let passo = tempo * Math.max(VELOCIDADE, falta / PRESSA);
    for (let ponto = this.pontos[0]; ponto; ponto = this.pontos[0]) {
      const trecho = entre(this.onde, ponto);
      if (trecho > passo) {
        const { x, y } = this.onde;
        this.onde = {
          x: x + ((ponto.x - x) * passo) / trecho,
          y: y + ((ponto.y - y) * passo) / trecho,
        };
        return;
      }
      passo -= trecho;
      this.onde = ponto;
      this.pontos.shift();
    }
  }
}

function entre(a: Posicao, b: Posicao): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
