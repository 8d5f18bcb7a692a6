/** Quantos passos dá para desfazer. */
const MEMORIA = 300;

/** Para onde se anda no histórico. */
export type Sentido = 'desfazer' | 'refazer';

/** O que se pode desfazer e refazer. O estado de agora fica com quem pinta. */
export class Historico<Estado> {
  private passado: Estado[] = [];
  private futuro: Estado[] = [];

  /** Diz se há o que desfazer, ou o que refazer. */
  pode(sentido: Sentido): boolean {
    return (sentido === 'desfazer' ? this.passado : this.futuro).length > 0;
  }

  /** Guarda o estado que vai ser trocado. O que tinha sido desfeito já não volta. */
  lembrar(atual: Estado): void {
    this.passado = [...this.passado, atual].slice(-MEMORIA);
    this.futuro = [];
  }

  /** Troca o estado de agora pelo vizinho, se há um. */
  viajar(sentido: Sentido, atual: Estado): Estado | undefined {
    const [de, para] =
      sentido === 'desfazer' ? [this.passado, this.futuro] : [this.futuro, this.passado];
    if (de.length > 0) para.push(atual);
    return de.pop();
  }
}
