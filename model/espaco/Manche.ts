/** Para que lado girar: -1 é a esquerda, 1 é a direita, e 0 é não girar. */
export type Lado = -1 | 0 | 1;

/**
 * O que um jogador quer que a nave dele faça. Os comandos mexem aqui, e o tique seguinte obedece.
 * O manche dura o duelo inteiro: uma tecla segurada continua valendo na nave da outra rodada.
 */
export class Manche {
  /** Os lados segurados, do mais antigo ao mais novo. Vale o último. */
  private lados: Lado[] = [];
  private motor = false;
  // Um toque pode começar e acabar entre dois tiques. Fica anotado, para não se perder.
  private toqueNoGiro: Lado = 0;
  private toqueNoMotor = false;
  private tiros = 0;

  /** Começa a girar para um lado. */
  girar(lado: Lado): void {
    if (lado !== this.lados.at(-1)) this.toqueNoGiro = lado;
    this.soltar(lado);
    this.lados.push(lado);
  }

  /** Para de girar para um lado. Se o outro ainda está sendo segurado, volta a valer. */
  soltar(lado: Lado): void {
    this.lados = this.lados.filter((outro) => outro !== lado);
  }

  /** Liga ou desliga o motor. */
  acelerar(ligado: boolean): void {
    if (ligado && !this.motor) this.toqueNoMotor = true;
    this.motor = ligado;
  }

  /** Pede um tiro. */
  atirar(): void {
    this.tiros++;
  }

  /** Diz para que lado girar agora, e dá o pedido por atendido. */
  atenderGiro(): Lado {
    const lado = this.lados.at(-1) ?? this.toqueNoGiro;
    this.toqueNoGiro = 0;
    return lado;
  }

  /** Diz se é para acelerar agora, e dá o pedido por atendido. */
  atenderMotor(): boolean {
    const ligado = this.motor || this.toqueNoMotor;
    this.toqueNoMotor = false;
    return ligado;
  }

  /** Diz se é para atirar agora, e dá um pedido por atendido. */
  atenderTiro(): boolean {
    if (this.tiros === 0) return false;
    this.tiros--;
    return true;
  }

  /** Esquece os toques e os tiros pendentes. O que está sendo segurado continua valendo. */
  esquecerToques(): void {
    this.toqueNoGiro = 0;
    this.toqueNoMotor = false;
    this.tiros = 0;
  }
}
