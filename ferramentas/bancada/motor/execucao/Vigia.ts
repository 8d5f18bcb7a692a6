import type { Falha, Lugar } from '../Motor';
import { Cronometro, type Tempo } from './Cronometro';
import { ehEstouro, ErroExplicado, RECURSAO } from './falhas';

/**
 * O que se sabe de um laço só de ler o código. Um `contado` anda até um limite fixo; um `ativo`
 * chama funções ou cria objetos a cada volta; um `simples` só faz contas.
 */
export type TipoDeLaco = 'contado' | 'ativo' | 'simples';

/** Uma execução de um laço, da primeira à última volta. */
export interface Laco extends Lugar {
  readonly tipo: TipoDeLaco;
  voltas: number;
  inicio: { trecho: number; gasto: number; voltas: number; memoria: number } | undefined;
}

/** Em milissegundos de uma máquina comum: em uma lenta, o cronômetro anda mais devagar. */
const PACIENCIA = {
  simples: 2000,
  ativo: 2000,
  acumulando: 700,
  contado: 10_000,
  chamadas: 12_000,
};
/** Um laço ativo que já deu tantas voltas pode estar enchendo a memória, e tem menos tempo. */
const MUITAS_VOLTAS = 3_000_000;
const MAIS_MEMORIA = 400_000_000;

const LACO_SEM_FIM: Omit<Falha, 'pilha'> = {
  tipo: 'laco',
  mensagem: 'Este laço repetia sem parar, e por isso foi interrompido.',
  ajuda:
    'Um laço só termina quando a condição dele fica falsa. Veja se algo muda a cada volta, e se muda na direção certa.',
};

/** Interrompe laços e recursões sem fim. O código traduzido o chama, com o nome de `__vigia`. */
export class Vigia {
  private chamadas = 0;
  private parada: Error | undefined;

  /** @param aoParar - É avisado antes de o erro ser lançado, e assim nenhum `catch` o esconde. */
  constructor(
    private readonly aoParar: (erro: Error) => void,
    private readonly tempo: Tempo = new Cronometro(),
  ) {}

  /** Antes de cada laço. */
  laco(arquivo: string, linha: number, tipo: TipoDeLaco): Laco {
    return { arquivo, linha, tipo, voltas: 0, inicio: undefined };
  }

  /** A cada volta. Olhar o relógio custa caro, então só olha de vez em quando. */
  volta(laco: Laco): void {
    const intervalo = laco.voltas < 4096 ? 8 : 256;
    if (++laco.voltas % intervalo === 0) this.conferirLaco(laco);
  }

  /** No começo de cada função. Pega a recursão que não enche a pilha, como a de promessas. */
  chamada(): void {
    if (this.parada) throw this.parada;
    if (++this.chamadas % 1024 === 0 && this.tempo.ler().gasto > PACIENCIA.chamadas) {
      this.parar(new ErroExplicado(RECURSAO));
    }
  }

  /** No começo de cada `catch` e de cada `finally`, para que a parada passe por eles. */
  capturou(erro?: unknown): void {
    if (this.parada) throw this.parada;
    if (ehEstouro(erro)) this.parar(erro);
  }

  // Cada laço responde pelo próprio tempo. Assim a culpa cai no que não termina, e não em um
  // laço curto que ele chama, nem em um que está em volta dele.
  private conferirLaco(laco: Laco): void {
    if (this.parada) throw this.parada;
    const { trecho, gasto, memoria } = this.tempo.ler();
    if (laco.inicio?.trecho !== trecho)
      laco.inicio = { trecho, gasto, memoria, voltas: laco.voltas };
    const { arquivo, linha, tipo, voltas, inicio } = laco;
    const acumulando = tipo === 'ativo' && voltas - inicio.voltas > MUITAS_VOLTAS;
    const passouDaConta =
      gasto - inicio.gasto > PACIENCIA[acumulando ? 'acumulando' : tipo] ||
      memoria - inicio.memoria > MAIS_MEMORIA;
    if (passouDaConta)
      this.parar(new ErroExplicado({ ...LACO_SEM_FIM, pilha: [{ arquivo, linha }] }));
  }

  private parar(erro: Error): never {
    // Com a pilha quase cheia, o aviso também estoura. O próximo `catch`, mais acima, tenta de novo.
    this.aoParar(erro);
    this.parada = erro;
    throw erro;
  }
}
