import type { Entidade } from '../../../../model/nucleo/Entidade';
import type { PartidaObservada } from '../../PartidaObservada';

/** Os milissegundos que um recado leva para ser lido: um tanto fixo, e mais um tanto por letra. */
const LEITURA = { base: 1500, porLetra: 45 };
/** Mais recados que isto, de uma vez, tapariam a sala. */
const MAXIMO = 2;

/** Algo para ler, que não espera resposta. */
export interface Recado {
  /** Quem fala. O texto de chegada a uma sala não é de ninguém. */
  readonly autor?: Entidade;
  /** O nome de quem fala, ou o da sala. */
  readonly titulo: string;
  /** O que se lê. */
  readonly texto: string;
}

/**
 * As falas sem resposta, e o texto de chegada a uma sala. Um recado só some depois de duas coisas:
 * de uma jogada, e de ter dado tempo de lê-lo. Quem fica parado lê com calma.
 */
export class Recados {
  /** Os que estão na tela, do mais antigo ao mais novo. */
  atuais: readonly Recado[] = [];
  /** Os que chegaram na jogada que está sendo contada. */
  private novos: Recado[] = [];
  /** Para cada um dos que ainda esperam uma jogada, quando apareceu. */
  private readonly desde = new Map<Recado, number>();
  private readonly relogios: ReturnType<typeof setTimeout>[] = [];

  /**
   * @param partida - De onde vêm os recados.
   * @param aoMudar - Chamada depois de cada jogada, e sempre que um recado some.
   */
  constructor(
    private readonly partida: PartidaObservada,
    private readonly aoMudar: () => void,
  ) {
    partida.observar('falou', ({ com, texto, respostas }) => {
      if (respostas.length === 0) this.novos.push({ autor: com, titulo: com.ficha.nome, texto });
    });
    partida.observar('entrou', ({ primeiraVez }) => {
      this.atuais = [];
      if (primeiraVez) this.anunciarASala();
    });
    partida.observar('restaurou', () => (this.atuais = []));
    partida.observar('mudou', () => this.concluirJogada());
  }

  /** Tira todos da tela. */
  dispensar(): void {
    this.atuais = [];
    this.aoMudar();
  }

  /** Para de contar o tempo. */
  desligar(): void {
    for (const relogio of this.relogios.splice(0)) clearTimeout(relogio);
  }

  private anunciarASala(): void {
    const { sala, caverna } = this.partida.jogo;
    const texto = caverna.enredo?.chegadas[sala.numero - 1];
    if (texto && !this.novos.some(({ autor }) => !autor))
      this.novos.unshift({ titulo: sala.nome, texto });
  }

  private concluirJogada(): void {
    const { jogo, historico } = this.partida;
    // No começo vale o estado: quem recarrega a página, ou desfaz tudo, relê as instruções.
    if (historico.length === 0 && jogo.turno === 0) this.anunciarASala();
    for (const [recado, inicio] of this.desde) this.marcarOFim(recado, inicio);
    this.desde.clear();

    const novos = this.novos.splice(0);
    const repetido = ({ autor }: Recado): boolean => novos.some((novo) => novo.autor === autor);
    const ficam = jogo.conversa ? [] : this.atuais.filter((recado) => !repetido(recado));
    this.atuais = [...ficam, ...novos].slice(-Math.max(MAXIMO, novos.length));
    for (const novo of novos) this.desde.set(novo, performance.now());
    this.aoMudar();
  }

  private marcarOFim(recado: Recado, inicio: number): void {
    // O texto de chegada pode ter ficado atrás do cartão da história: o tempo dele só começa agora.
    const jaLido = recado.autor ? performance.now() - inicio : 0;
    const falta = LEITURA.base + LEITURA.porLetra * recado.texto.length - jaLido;
    const tirar = (): void => {
      this.atuais = this.atuais.filter((outro) => outro !== recado);
      this.aoMudar();
    };
    this.relogios.push(setTimeout(tirar, Math.max(0, falta)));
  }
}
