import { comando } from '../../model/nucleo/Comando';
import type { Lance } from '../../model/nucleo/Partida';
import { Marca } from '../../model/wumboss/memoria/Marca';
import type { PartidaDoSubmundo } from '../../model/wumboss/Submundo';
import type { Controle } from '../Controle';
import { separarPalavras } from '../palavras';

/** O que o resto do programa usa de um `Controle`. */
export type Portaria = Pick<Controle, 'enviar'>;

/**
 * Fica em volta do `Controle`, e não deixa nenhuma mudança fora do histórico. Se um verbo mexe no
 * jogo por conta própria, ou uma ação mexe e depois recusa, o texto digitado vira um lance avulso.
 * Desfazer, salvar e rever o repetem como a qualquer outro. É o padrão Decorator.
 */
export class Escrivao implements Portaria {
  /** Como o jogo estava na última vez em que tudo constava do histórico. */
  private marca: Marca | undefined;
  private ocupado = false;

  /**
   * @param controle - Quem cumpre os comandos.
   * @param partida - De quem é o histórico.
   */
  constructor(
    private readonly controle: Portaria,
    private readonly partida: PartidaDoSubmundo,
  ) {}

  /** Cumpre um comando, e anota o que ele fez por fora. */
  enviar(texto: string): void {
    // O que um verbo manda fazer já está sob as vistas de quem vigia o próprio verbo.
    if (this.ocupado) return this.controle.enviar(texto);
    const { partida } = this;
    const [lances, { turno }] = [partida.historico.length, partida.jogo];
    let [porFora, anotados, terminou] = [false, lances, partida.jogo.situacao !== 'jogando'];
    const conferir = (): void => {
      partida.publicarAnuncios();
      porFora = this.jogoMudou() || porFora;
    };
    const dispensas = [
      partida.observar('pediu', conferir),
      partida.observar('terminou', () => (terminou = true)),
      partida.observar('mudou', () => {
        // Um lance aceito, ou desfeito, explica a mudança que veio com ele.
        if (partida.historico.length !== anotados) this.jogoMudou();
        anotados = partida.historico.length;
      }),
    ];

    this.ocupado = true;
    this.jogoMudou();
    try {
      this.controle.enviar(texto);
    } finally {
      this.ocupado = false;
      conferir();
      for (const dispensar of dispensas) dispensar();
      const [verbo = '', ...resto] = separarPalavras(texto);
      if (porFora)
        this.anotar({ turno, comando: comando(verbo, ...resto), avulso: true }, lances, terminou);
    }
  }

  /** Diz se o jogo mudou desde a última vez em que isto foi perguntado. */
  private jogoMudou(): boolean {
    const antiga = this.marca;
    this.marca = new Marca(this.partida.jogo, antiga);
    return antiga !== undefined && !this.marca.igualA(antiga);
  }

  /** O lance avulso toma o lugar dos que ele mesmo causou, porque repeti-lo os causa de novo. */
  private anotar(lance: Lance, lugar: number, jaTerminou: boolean): void {
    const { partida } = this;
    const { jogo, historico } = partida;
    historico.splice(lugar, Infinity, lance);
    jogo.concluirJogada();
    partida.publicarAnuncios();
    partida.publicar('mudou', undefined);
    const { situacao } = jogo;
    if (situacao !== 'jogando' && !jaTerminou) partida.publicar('terminou', { situacao });
  }
}
