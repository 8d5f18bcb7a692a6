import { comando } from '../../model/nucleo/Comando';
import { ErroDoJogo } from '../../model/nucleo/erros/ErroDoJogo';
import { Marca } from '../../model/wumboss/memoria/Marca';
import type { LinhaDoTempo } from '../../model/wumboss/retratos/LinhaDoTempo';
import type { PartidaDoSubmundo } from '../../model/wumboss/Submundo';
import type { Controle } from '../Controle';
import type { Interpretador } from '../Interpretador';
import { separarPalavras } from '../palavras';
import type { Verbo } from '../Verbo';

/** O que o resto do programa usa de um `Controle`. */
export type Portaria = Pick<Controle, 'enviar'>;

/**
 * Fica em volta do `Controle`, e não deixa nenhuma mudança fora do histórico. Se um verbo mexe no
 * jogo por conta própria, ou uma ação mexe e depois recusa, o texto digitado vira um lance avulso.
 * Desfazer, salvar e rever o repetem como a qualquer outro. É o padrão Decorator.
 */
export class Escrivao implements Portaria {
  private marca: Marca | undefined;
  private vigiando = false;
  private terminou = false;

  /**
   * @param controle - Quem cumpre os comandos.
   * @param interpretador - Quem sabe de que verbo é cada texto.
   * @param partida - De quem é o histórico.
   * @param linha - Quem sabe como o jogo ficou depois do último lance.
   */
  constructor(
    private readonly controle: Portaria,
    private readonly interpretador: Interpretador,
    private readonly partida: PartidaDoSubmundo,
    private readonly linha: Pick<LinhaDoTempo, 'flagrar'>,
  ) {
    partida.observar('terminou', () => (this.terminou = true));
  }

  /** Cumpre um comando, e anota o que ele fez por fora. */
  enviar(texto: string): void {
    // O que um verbo manda fazer já está sob as vistas de quem vigia o próprio verbo.
    if (this.vigiando) return this.controle.enviar(texto);
    const { historico, jogo } = this.partida;
    const [lugar, turno] = [historico.length, jogo.turno];
    this.terminou = jogo.situacao !== 'jogando';

    const verbo = this.verboDe(texto);
    const cumprir = (): void => this.controle.enviar(texto);
    if (!verbo) return cumprir();
    const porFora = verbo.executar ? this.vigiar(cumprir) : this.linha.flagrar(cumprir);
    if (porFora) this.anotar(texto, turno, lugar);
  }

  private verboDe(texto: string): Verbo | undefined {
    try {
      const { verbo } = this.interpretador.interpretar(texto);
      return this.interpretador.verbos.findLast(({ nome }) => nome === verbo);
    } catch (erro) {
      if (erro instanceof ErroDoJogo) return undefined;
      throw erro;
    }
  }

  /** Cumpre o comando, e diz se o jogo mudou antes, no meio ou depois dos lances que ele causou. */
  private vigiar(cumprir: () => void): boolean {
    const { partida } = this;
    let [porFora, lances] = [false, partida.historico.length];
    const conferir = (): void => {
      partida.publicarAnuncios();
      porFora = this.jogoMudou() || porFora;
    };
    const dispensas = [
      partida.observar('pediu', conferir),
      partida.observar('mudou', () => {
        // Um lance aceito, ou desfeito, explica a mudança que veio com ele.
        if (partida.historico.length !== lances) this.jogoMudou();
        lances = partida.historico.length;
      }),
    ];

    this.vigiando = true;
    partida.publicarAnuncios();
    this.jogoMudou();
    try {
      cumprir();
    } finally {
      this.vigiando = false;
      for (const dispensar of dispensas) dispensar();
    }
    conferir();
    return porFora;
  }

  /** Diz se o jogo mudou desde a última vez em que isto foi perguntado. */
  private jogoMudou(): boolean {
    const antiga = this.marca;
    this.marca = new Marca(this.partida.jogo, antiga);
    return antiga !== undefined && !this.marca.igualA(antiga);
  }

  /** O lance avulso toma o lugar dos que ele mesmo causou, porque repeti-lo os causa de novo. */
  private anotar(texto: string, turno: number, lugar: number): void {
    const { partida } = this;
    const { jogo, historico } = partida;
    const [verbo = '', ...resto] = separarPalavras(texto);
    historico.splice(lugar, Infinity, { turno, comando: comando(verbo, ...resto), avulso: true });
    jogo.concluirJogada();
    partida.publicarAnuncios();
    partida.publicar('mudou', undefined);
    const { situacao } = jogo;
    if (situacao !== 'jogando' && !this.terminou) partida.publicar('terminou', { situacao });
  }
}
