import type { Direcao } from '../../../../model/grade/Direcao';
import { botao, comAtributos, criar, preencher, regiao } from '../../../comum/dom/dom';
import { acolherOFoco, focarOPalco } from '../../../comum/dom/foco';
import { ouvirDeslizes } from '../../../comum/dom/ouvirDeslizes';
import './mira.css';

/** O que o mouse e o dedo fazem enquanto se mira. */
export interface GestosDaMira {
  /** O mouse passou por cima da sala. */
  apontar(evento: MouseEvent): void;
  /** Um clique, ou um toque. */
  tocar(evento: MouseEvent): void;
  /** Um dedo deslizou. */
  deslizar(direcao: Direcao): void;
  /** O botão de desistir, ou o botão direito do mouse. */
  desistir(): void;
}

/** A parte da mira que é HTML: a faixa com a pergunta, e um vidro que tira da cena os cliques. */
export class FaixaDaMira {
  private readonly vidro = criar('div', 'mira-vidro');
  private readonly pedido = criar('p');
  private readonly descricao = criar('p', 'mira-casa');
  private readonly faixa: HTMLElement;
  // Fica sempre na página: um leitor de tela ignora a região viva que já nasce escrita.
  private readonly voz = comAtributos(criar('p', 'so-para-leitores'), { 'aria-live': 'polite' });
  private readonly fim = new AbortController();

  /** @param gestos - A quem contar o que o mouse e o dedo fazem. */
  constructor(gestos: GestosDaMira) {
    const { vidro } = this;
    const desistir = botao(
      'botao',
      () => gestos.desistir(),
      'Desistir',
      criar('kbd', 'para-teclas', 'Esc'),
      criar('kbd', 'para-manete', 'B'),
    );
    this.faixa = criar('div', '', criar('div', '', this.pedido, this.descricao), desistir);
    regiao('palco').append(this.voz);

    let deslizou = false;
    vidro.onpointerdown = () => void (deslizou = false);
    vidro.onpointermove = (evento) =>
      void (evento.pointerType === 'mouse' && gestos.apontar(evento));
    vidro.onclick = (evento) => void (!deslizou && gestos.tocar(evento));
    vidro.oncontextmenu = (evento) => {
      evento.preventDefault();
      gestos.desistir();
    };
    ouvirDeslizes(vidro, this.fim.signal, ({ rumo }) => {
      if (!deslizou) gestos.deslizar(rumo);
      deslizou = true;
    });
  }

  /** Faz a pergunta, e ensina a responder com o que quem joga tem na mão. */
  mostrar(titulo: string, falta: string, bastaUmaSeta: boolean): void {
    const comTeclas = bastaUmaSeta
      ? 'com uma seta ou um clique'
      : 'com as setas e Enter, ou clique';
    const comManete = bastaUmaSeta ? 'com o direcional' : 'com o direcional e A';
    preencher(
      this.pedido,
      criar('b', '', titulo),
      ` Escolha ${falta} `,
      criar('span', 'para-teclas', `${comTeclas}.`),
      criar('span', 'para-manete', `${comManete}.`),
      criar('span', 'para-dedo', 'com um toque.'),
    );
    preencher(this.descricao);
    preencher(this.voz, `${titulo}: escolha ${falta} ${comTeclas}. Esc desiste. `);
    regiao('palco').append(this.vidro, this.faixa);
    focarOPalco();
  }

  /** Põe a faixa em uma das bordas do palco. */
  encostar(borda: 'em-cima' | 'embaixo'): void {
    this.faixa.className = `mira-faixa painel ${borda}`;
  }

  /** Diz o que há na casa que está na mira. */
  descrever(texto: string): void {
    // Da primeira vez, a pergunta ainda não foi lida.
    if (this.descricao.textContent) preencher(this.voz, texto);
    else this.voz.append(texto);
    preencher(this.descricao, texto);
  }

  /** Devolve os cliques à cena. */
  esconder(): void {
    this.vidro.remove();
    this.faixa.remove();
    preencher(this.voz);
    acolherOFoco();
  }

  /** Sai da página. */
  remover(): void {
    for (const elemento of [this.vidro, this.faixa, this.voz]) elemento.remove();
    this.fim.abort();
  }
}
