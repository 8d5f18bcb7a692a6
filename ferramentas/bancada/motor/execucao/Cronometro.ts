/** Quanto o código já trabalhou sem devolver a vez ao navegador. */
export interface Leitura {
  /** Muda sempre que o navegador consegue respirar. */
  readonly trecho: number;
  /** O tempo gasto neste trecho, em milissegundos de uma máquina comum. */
  readonly gasto: number;
  /** Os bytes em uso, nos navegadores que os contam. Nos outros, zero. */
  readonly memoria: number;
}

/** O relógio do vigia. */
export interface Tempo {
  ler(): Leitura;
}

const CONTAS_DA_PROVA = 4_000_000;
const PROVA_EM_MAQUINA_COMUM = 8;
const MAIOR_LENTIDAO = 8;
const ENTRE_PROVAS = 400;
const ENTRE_PESAGENS = 50;
/** Um salto maior que este é um computador que dormiu, ou um depurador parado. */
const MAIOR_SALTO = 2000;

/** Conta o tempo descontando a lentidão da máquina, que ele mede enquanto o trabalho demora. */
export class Cronometro implements Tempo {
  private readonly leitura = { trecho: 0, gasto: 0, memoria: 0 };
  private correndo = false;
  private anterior = 0;
  private ultimaProva = 0;
  private ultimaPesagem = 0;
  private lentidao = 1;

  /** @param aoDemorar - É chamado de tempos em tempos, enquanto um trecho não termina. */
  constructor(private readonly aoDemorar?: () => void) {}

  ler(): Leitura {
    const agora = Date.now();
    if (!this.correndo) this.comecar(agora);
    const passou = Math.max(0, Math.min(agora - this.anterior, MAIOR_SALTO));
    this.anterior = agora;
    if (agora - this.ultimaPesagem > ENTRE_PESAGENS) {
      this.ultimaPesagem = agora;
      const { memory } = performance as { memory?: { usedJSHeapSize: number } };
      this.leitura.memoria = memory?.usedJSHeapSize ?? 0;
    }
    if (agora - this.ultimaProva > ENTRE_PROVAS) {
      this.lentidao = (this.lentidao + medirLentidao()) / 2;
      this.ultimaProva = this.anterior = Date.now();
      this.aoDemorar?.();
    }
    this.leitura.gasto += passou / this.lentidao;
    return this.leitura;
  }

  private comecar(agora: number): void {
    // Este aviso só chega quando o código solta o navegador.
    setTimeout(() => (this.correndo = false));
    this.correndo = true;
    this.anterior = this.ultimaProva = agora;
    this.leitura.trecho++;
    this.leitura.gasto = 0;
  }
}

function medirLentidao(): number {
  const inicio = performance.now();
  const resultado = new Int32Array(1);
  let conta = 1;
  for (let i = 0; i < CONTAS_DA_PROVA; i++) conta = Math.imul(conta, 48271) ^ (conta >>> 7);
  // Guardar o resultado impede o navegador de pular a conta.
  resultado[0] = conta;
  const lentidao = (performance.now() - inicio) / PROVA_EM_MAQUINA_COMUM;
  return Math.max(1, Math.min(lentidao, MAIOR_LENTIDAO));
}
