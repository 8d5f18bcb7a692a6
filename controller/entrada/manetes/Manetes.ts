import { lerManete, type BotaoDaManete, type Manete } from './lerManete';

/** Algo que aconteceu com um botão. */
export interface Aperto {
  /** De quem é o controle. O primeiro que está ligado é o do jogador 1. */
  readonly jogador: number;
  /** Qual foi. */
  readonly botao: BotaoDaManete;
  /** Como uma tecla, um botão segurado se repete. */
  readonly fase: 'desceu' | 'repetiu' | 'subiu';
}

/** Os milissegundos até a primeira repetição de um botão segurado, e entre as seguintes. */
const REPETICAO = { primeira: 300, seguintes: 130 };

/**
 * Os controles de videogame. O navegador não avisa dos botões: é preciso olhar a cada quadro, e
 * isso só acontece enquanto há algum controle ligado.
 */
export class Manetes {
  private readonly ouvintes = new Set<(aperto: Aperto) => void>();
  /** Para cada jogador, a hora da próxima repetição de cada botão apertado. */
  private readonly apertados: Map<BotaoDaManete, number>[] = [];
  private olhando = false;
  private readonly interceptadores: ((aperto: Aperto) => boolean)[];

  /**
   * @param navegador - Quem avisa que um controle foi ligado.
   * @param listar - Devolve os controles. Há um `null` em cada entrada vazia.
   * @param menus - Recebe cada aperto antes do jogo, e diz se ficou com ele.
   */
  constructor(
    private readonly navegador: Pick<Window, 'addEventListener' | 'requestAnimationFrame'>,
    private readonly listar: () => readonly (Manete | null)[],
    menus: (aperto: Aperto) => boolean,
  ) {
    this.interceptadores = [menus];
    navegador.addEventListener('gamepadconnected', ({ timeStamp }) => {
      if (!this.olhando) this.olhar(timeStamp);
    });
  }

  /** Chama o ouvinte a cada aperto que for para o jogo. Devolve a função que o dispensa. */
  ouvir(ouvinte: (aperto: Aperto) => void): () => void {
    this.ouvintes.add(ouvinte);
    return () => this.ouvintes.delete(ouvinte);
  }

  /** Acrescenta alguém que, como os menus, recebe cada aperto antes do jogo e diz se ficou com ele. */
  interceptar(interceptador: (aperto: Aperto) => boolean): void {
    this.interceptadores.push(interceptador);
  }

  private olhar(agora: number): void {
    const ligadas = this.listar().filter((manete) => manete !== null);
    this.olhando = ligadas.length > 0;
    if (this.olhando) this.navegador.requestAnimationFrame((depois) => this.olhar(depois));
    while (this.apertados.length < ligadas.length) this.apertados.push(new Map());

    this.apertados.forEach((seus, i) => {
      const botoes = ligadas[i] ? lerManete(ligadas[i], (botao) => seus.has(botao)) : [];
      for (const botao of seus.keys()) {
        if (botoes.includes(botao)) continue;
        seus.delete(botao);
        this.avisar({ jogador: i + 1, botao, fase: 'subiu' });
      }
      for (const botao of botoes) {
        const novo = !seus.has(botao);
        if (agora < (seus.get(botao) ?? 0)) continue;
        seus.set(botao, agora + (novo ? REPETICAO.primeira : REPETICAO.seguintes));
        this.avisar({ jogador: i + 1, botao, fase: novo ? 'desceu' : 'repetiu' });
      }
    });
  }

  private avisar(aperto: Aperto): void {
    // De um botão que sobe o jogo sempre fica sabendo: senão, ele ficaria preso.
    if (aperto.fase !== 'subiu' && this.interceptadores.some((um) => um(aperto))) return;
    for (const ouvinte of [...this.ouvintes]) ouvinte(aperto);
  }
}
