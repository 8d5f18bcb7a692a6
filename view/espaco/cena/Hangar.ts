import type { Gato } from '../../../model/espaco/Gato';
import { criarTela, type Arte } from '../../comum/arte/Arte';
import { botao, comAtributos, criar, preencher } from '../../comum/dom/dom';
import { figura } from '../../comum/dom/figuras';
import { tecla } from '../../comum/dom/teclas';
import { chama, foguete } from './arte/foguete';
import { rostinho } from './arte/rostos';

/** O lado de um jogador no cartão de escolha: o gato marcado, a nave dele e os outros candidatos. */
export class Hangar {
  /** O que pôr no cartão. */
  readonly elemento: HTMLElement;
  private readonly ficha = comAtributos(criar('div', 'piloto'), { 'aria-live': 'polite' });
  private readonly botoes: readonly HTMLButtonElement[];
  private indice = 0;

  /**
   * @param arte - Os sprites.
   * @param gatos - Quem pode ser escolhido.
   * @param lado - De quem é o hangar, e o que se escreve nele.
   */
  constructor(
    private readonly arte: Arte,
    private readonly gatos: readonly Gato[],
    private readonly lado: LadoDoHangar,
  ) {
    const { jogador, titulo, inicial, trocar, rodape } = lado;
    this.botoes = gatos.map(({ ficha }, indice) =>
      comAtributos(
        botao('candidato', () => this.marcar(indice), figura(arte.quadrosDe(ficha))),
        { 'aria-label': ficha.nome },
      ),
    );
    const [antes, depois] = trocar.map((codigo) => criar('span', 'para-teclas', tecla(codigo)));
    const fila = criar('div', 'candidatos', antes, ...this.botoes, depois);
    this.elemento = criar(
      'section',
      `hangar hangar-${jogador}`,
      criar('h3', '', titulo),
      this.ficha,
      fila,
      rodape,
    );
    this.elemento.setAttribute('aria-label', titulo);
    this.marcar(
      Math.max(
        0,
        gatos.findIndex(({ tipo }) => tipo === inicial),
      ),
    );
  }

  /** O id do gato marcado. */
  get escolhido(): string {
    return this.gatos[this.indice]?.tipo ?? '';
  }

  /** Passa ao gato seguinte ou, com -1, ao anterior. */
  passar(passo: number): void {
    this.marcar((this.indice + passo + this.gatos.length) % this.gatos.length);
  }

  private marcar(indice: number): void {
    const gato = this.gatos[indice];
    if (!gato) return;
    this.indice = indice;
    this.botoes.forEach((um, i) => um.setAttribute('aria-pressed', String(i === indice)));
    const { nome, descricao } = gato.ficha;
    const texto = criar('p', '', criar('b', '', nome), descricao);
    preencher(this.ficha, figura(this.arte.quadrosDe(gato.ficha)), this.nave(gato), texto);
  }

  private nave(gato: Gato): HTMLCanvasElement {
    const { jogador } = this.lado;
    const frente = { x: jogador === 1 ? 1 : -1, y: 0 };
    const tela = criarTela(52, 32);
    for (const imagem of [
      chama(frente, 11, 1),
      foguete(jogador, frente, 11),
      rostinho(this.arte, gato),
    ]) {
      tela.drawImage(imagem, 26 + 5 * frente.x - (imagem.width >> 1), 16 - (imagem.height >> 1));
    }
    return comAtributos(tela.canvas, { class: 'nave', 'aria-hidden': true });
  }
}

/** O que distingue um hangar do outro. */
export interface LadoDoHangar {
  /** 1 ou 2. */
  readonly jogador: number;
  /** O que vai no alto. */
  readonly titulo: string;
  /** O id do gato que já vem marcado. */
  readonly inicial: string | undefined;
  /** As duas teclas de fábrica que trocam de gato. */
  readonly trocar: readonly string[];
  /** O que vai embaixo: os controles. */
  readonly rodape: HTMLElement;
}
