import { apagarSeIgual } from '../gaveta/bilhetes';
import { sortearId, type Caderno } from '../caderno/Caderno';
import type { Gaveta } from '../gaveta/Gaveta';
import { medirRemendo, remendar } from './remendos';

const PREFIXO = 'wumboss:oficina:diario:';
/** Uma página com mais caracteres que isto pesaria, se fosse reescrita a cada tecla. */
const PAGINA_CHEIA = 30_000;

/** Um diário que outra aba, ou outra visita, deixou. */
export interface DiarioAchado {
  /** De quem ele é. */
  readonly id: string;
  /** O caderno guardado, com o que o diário tem a mais. */
  refazer(guardado: Caderno): Caderno;
  apagar(): Promise<unknown>;
}

/**
 * O que mudou em um caderno desde a última gravação, anotado em bilhetes a cada tecla. Gravar o
 * caderno inteiro demora, e uma aba que fecha ou trava não espera. Cada página do diário é um
 * bilhete, e continua de onde a anterior parou.
 */
export class Diario {
  /** Termina quando a gaveta responde à última anotação. */
  resposta: Promise<unknown> = Promise.resolve();
  private readonly autor = sortearId();
  /** As páginas escritas, e se a gaveta já confirmou cada uma. */
  private readonly paginas = new Map<number, { guardada: boolean }>();
  private aberta = 0;
  private noAltoDaPagina: Caderno | undefined;
  private ultimo: Caderno | undefined;

  /** @param id - De quem é o caderno. */
  constructor(
    private readonly gaveta: Gaveta,
    private readonly id: string,
  ) {}

  /** Os diários que há na gaveta. */
  static async achar(gaveta: Gaveta): Promise<DiarioAchado[]> {
    const bilhetes = Object.entries(await gaveta.lerBilhetes('localStorage', PREFIXO));
    bilhetes.sort(([uma], [outra]) => uma.localeCompare(outra, 'en', { numeric: true }));
    const diarioDe = (chave: string): string => chave.slice(PREFIXO.length, chave.lastIndexOf(':'));
    return [...new Set(bilhetes.map(([chave]) => diarioDe(chave)))].map((diario) => {
      const paginas = bilhetes.filter(([chave]) => diarioDe(chave) === diario);
      return {
        id: diario.slice(diario.indexOf(':') + 1),
        refazer: (guardado) =>
          paginas.map(([, texto]) => JSON.parse(texto)).reduce(remendar, guardado),
        apagar: () => Promise.all(paginas.map((pagina) => apagarSeIgual(gaveta, ...pagina))),
      };
    });
  }

  /** Tudo o que foi anotado já está na gaveta. */
  get emDia(): boolean {
    return [...this.paginas.values()].every(({ guardada }) => guardada);
  }

  /** Anota como o caderno está agora. */
  anotar(caderno: Caderno): void {
    const texto = JSON.stringify(medirRemendo(this.noAltoDaPagina, caderno));
    const pagina = { guardada: false };
    this.paginas.set(this.aberta, pagina);
    this.resposta = this.deixar(this.aberta, texto).then((deu) => (pagina.guardada = deu));
    this.ultimo = caderno;
    if (texto.length > PAGINA_CHEIA) this.virar();
  }

  /** Passa a escrever em uma página nova, e devolve o número dela. */
  virar(): number {
    this.noAltoDaPagina = this.ultimo;
    return ++this.aberta;
  }

  /** Joga fora as páginas anteriores a esta, porque o que elas dizem já foi gravado. */
  arrancarAte(numero: number): void {
    for (const antiga of [...this.paginas.keys()].filter((uma) => uma < numero)) {
      this.paginas.delete(antiga);
      void this.deixar(antiga, undefined);
    }
  }

  /** Joga tudo fora, e passa a anotar o que mudar a partir deste caderno. */
  recomecar(guardado?: Caderno): void {
    this.ultimo = guardado;
    this.arrancarAte(this.virar());
  }

  private deixar(pagina: number, texto: string | undefined): Promise<boolean> {
    const chave = `${PREFIXO}${this.autor}:${this.id}:${pagina}`;
    return this.gaveta.deixarBilhete('localStorage', chave, texto);
  }
}
