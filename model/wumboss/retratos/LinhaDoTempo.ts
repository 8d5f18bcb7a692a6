import type { Lance } from '../../nucleo/Partida';
import { Marca } from '../memoria/Marca';
import type { PartidaDoSubmundo } from '../Submundo';
import type { Origem } from './Origem';
import { estaComo, Retratista, retratar } from './Retratista';
import type { Retrato } from './Retrato';

/** De quantos lances para trás fica uma marca na memória. */
const MARCAS = 2000;

/**
 * Acompanha uma partida e sabe voltar nela. Há dois caminhos, e um cobre a falha do outro: a marca
 * devolve tudo o que se enxerga nos objetos, seja qual for a classe; jogar os lances de novo devolve
 * também o que eles escondem, desde que dê o mesmo jogo.
 */
export class LinhaDoTempo {
  /** Como o jogo estava com cada quantidade de lances. */
  private readonly marcas: Map<number, Marca>;
  private atual: Marca;
  /** O lance depois do qual ficou a última marca. */
  private marcado: Lance | undefined;
  private readonly retratista: Retratista;
  private ultimo: { marca: Marca; retrato: Retrato } | undefined;

  /**
   * @param partida - A partida a acompanhar, daqui em diante.
   * @param origem - Quem sabe jogá-la de novo.
   */
  constructor(
    private readonly partida: PartidaDoSubmundo,
    private readonly origem: Origem,
  ) {
    this.marcas = origem.marcas;
    this.retratista = new Retratista(partida.jogo);
    this.atual = new Marca(partida.jogo);
    this.marcas.set(partida.historico.length, this.atual);
    this.marcado = partida.historico.at(-1);
    partida.observar('mudou', () => this.marcar());
  }

  /** O retrato de quando o jogo mudou pela última vez. O que continua igual mantém o mesmo objeto. */
  get agora(): Retrato {
    const { atual, ultimo } = this;
    if (ultimo && atual.igualA(ultimo.marca)) return ultimo.retrato;
    const retrato = this.retratista.retratar((i) => atual.salas[i] !== ultimo?.marca.salas[i]);
    this.ultimo = { marca: atual, retrato };
    return retrato;
  }

  /** Faz a tarefa, e diz se ela mudou o jogo sem deixar um lance no histórico. */
  flagrar(tarefa: () => void): boolean {
    const { jogo, historico } = this.partida;
    // Um programa que usa a biblioteca pode ter mexido no jogo antes: aí não há com o que comparar.
    const [emDia, lances] = [this.atual.valePorPerto(jogo), historico.length];
    tarefa();
    return emDia && historico.length === lances && !new Marca(jogo, this.atual).igualA(this.atual);
  }

  /** Volta a antes do último lance e corta o histórico. Se não há como, diz que não e nada muda. */
  voltar(): boolean {
    const { jogo, historico } = this.partida;
    const anteriores = historico.slice(0, -1);
    const marca = this.marcas.get(anteriores.length) ?? this.recuperarMarca(anteriores);
    if (!marca) return false;

    marca.devolver();
    const esperado = retratar(jogo);
    if (!this.origem.refazer(jogo, anteriores) || !estaComo(jogo, esperado)) marca.devolver();
    // A primeira marca guarda os anúncios do começo, que já foram ouvidos.
    jogo.recolherAnuncios();

    historico.pop();
    // Cada volta cria uma caverna nova, e uma marca não deixa a sua sair da memória.
    for (const [lances, { caverna }] of this.marcas) {
      if (lances >= historico.length || caverna !== marca.caverna) this.marcas.delete(lances);
    }
    this.marcar();
    return true;
  }

  private marcar(): void {
    const { jogo, historico } = this.partida;
    this.atual = new Marca(jogo, this.atual);
    // Sem um lance novo, o que mudou é obra de um verbo que ainda vai entrar no histórico.
    if (this.marcado === historico.at(-1)) return;
    this.marcado = historico.at(-1);
    this.marcas.set(historico.length, this.atual);
    this.marcas.delete(historico.length - MARCAS - 1);
  }

  /** A marca de um lance de que ela não ficou. Só vale se, de lá, o último lance traz até aqui. */
  private recuperarMarca(anteriores: readonly Lance[]): Marca | undefined {
    const { jogo, historico } = this.partida;
    const [presente, retrato] = [new Marca(jogo, this.atual), retratar(jogo)];
    const marca = this.origem.refazer(jogo, anteriores) ? new Marca(jogo) : undefined;
    if (marca && this.origem.repetir(jogo, historico.slice(-1)) && estaComo(jogo, retrato))
      return marca;
    presente.devolver();
    return undefined;
  }
}
