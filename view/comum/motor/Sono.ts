import type { Engine, TestClock } from 'excalibur';
import { movimentoReduzido } from './movimentoReduzido';

/** De quantos em quantos milissegundos as criaturas paradas trocam de quadro. */
const RESPIRO = 400;
const QUADRO_COMUM = 1000 / 60;
const QUADRO_MAIS_LONGO = 100;

/**
 * Faz o motor desenhar só quando há o que mostrar. Solto, ele redesenharia a mesma sala sessenta
 * vezes por segundo enquanto quem joga pensa.
 */
export class Sono {
  /** Quantas vezes as criaturas paradas já trocaram de quadro. */
  respiros = 0;
  private readonly relogio: TestClock;
  private pedido = false;
  private despertador: number | undefined;
  private anterior: number | undefined;

  /** @param engine - O motor que vai dormir. */
  constructor(private readonly engine: Engine) {
    // Apesar do nome, é só um relógio de corda: anda um quadro de cada vez, quando mandamos.
    this.relogio = engine.clock.toTestClock();
    engine.clock = this.relogio;
  }

  /** Pede mais um quadro. Quem está animando algo pede de novo a cada quadro, até terminar. */
  acordar(): void {
    if (this.pedido) return;
    this.pedido = true;
    // Em uma aba escondida o navegador segura este pedido, e com ele todo o resto.
    requestAnimationFrame((agora) => this.desenhar(agora));
  }

  private desenhar(agora: number): void {
    const { engine } = this;
    this.pedido = false;
    if (!engine.isReady) return this.acordar();
    // Parar desliga também a faxina do Excalibur, que não deixaria o navegador descansar.
    if (engine.isRunning) engine.stop();

    // O tempo dormido não conta: senão, toda animação já começaria pelo fim.
    const passou = this.anterior === undefined ? QUADRO_COMUM : agora - this.anterior;
    this.relogio.start();
    this.relogio.step(Math.min(passou, QUADRO_MAIS_LONGO) || 1);
    this.relogio.stop();
    this.anterior = this.pedido ? agora : undefined;
    engine.canvas.dataset.animando = String(this.pedido);

    if (movimentoReduzido() || engine.currentScene.entities.length === 0) return;
    this.despertador ??= window.setTimeout(() => this.respirar(), RESPIRO);
  }

  private respirar(): void {
    this.despertador = undefined;
    this.respiros++;
    this.acordar();
  }
}
