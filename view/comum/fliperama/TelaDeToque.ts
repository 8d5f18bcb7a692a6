import { inject, injectable, preDestroy } from 'inversify';
import { comAtributos, criar, regiao } from '../dom/dom';
import { icone } from '../dom/icones';
import { ouvirDeslizes } from '../dom/ouvirDeslizes';
import type { BotaoAVista } from './listaDeControles';

/** Identifica os {@link BotoesDaPartida} no contêiner. */
export const BOTOEIRA = Symbol('Botoeira');

/** Por onde os toques saem da tela. Quem os transforma em comandos é o controle. */
export interface BotoesDaPartida {
  /** Os botões que existem. */
  readonly botoes: readonly BotaoAVista[];
  /** O botão que um jogador tem em um lugar. */
  noLugar(lugar: string, jogador: number): BotaoAVista | undefined;
  /** Um dedo apertou um botão. */
  apertar(botao: BotaoAVista | undefined, dedo: string): void;
  /** Diz se um dedo já segura algum botão. */
  segura(dedo: string): boolean;
  /** Um dedo saiu da tela. */
  soltar(dedo: string): void;
}

/** Os botões para os dedos, e o gesto de deslizar sobre o palco. */
@injectable()
export class TelaDeToque {
  private readonly painel = criar('div', 'toque');
  private readonly vidro = criar('div', 'vidro');
  private readonly fim = new AbortController();

  /** @param botoeira - Os botões da partida. */
  constructor(@inject(BOTOEIRA) private readonly botoeira: BotoesDaPartida) {
    const { painel, vidro } = this;
    const jogadores = new Set(botoeira.botoes.map(({ jogador = 1 }) => jogador));
    const emDupla = jogadores.size > 1;
    for (const jogador of jogadores) {
      const seus = botoeira.botoes.filter((botao) => (botao.jogador ?? 1) === jogador);
      const numero = emDupla && criar('b', '', `J${jogador}`);
      painel.append(criar('div', '', numero, ...seus.flatMap((botao) => this.desenhar(botao))));
    }
    // Sem a seta para cima não há uma cruz, e o CSS arruma os botões de outro jeito.
    const forma = painel.querySelector('[data-lugar="norte"]') ? 'cruz' : 'lados';
    regiao('jogo').dataset.toque = emDupla ? `${forma} dupla` : forma;

    ouvirDeslizes(vidro, this.fim.signal, ({ dedo, rumo, origem }) => {
      // Em dupla, cada pessoa desliza na metade da tela em que estão os seus botões.
      const jogador = emDupla && origem > innerWidth / 2 ? 2 : 1;
      botoeira.apertar(botoeira.noLugar(rumo, jogador), `dedo ${dedo}`);
    });
    for (const area of [painel, vidro]) {
      area.onpointerup = area.onpointerout = ({ pointerId }) =>
        botoeira.soltar(`dedo ${pointerId}`);
      // Segurar o dedo não deve abrir o menu do navegador.
      area.oncontextmenu = () => false;
    }
    regiao('palco').append(vidro);
    regiao('jogo').append(painel);
  }

  /** Tira tudo da página. */
  @preDestroy()
  encerrar(): void {
    this.fim.abort();
    this.painel.remove();
    this.vidro.remove();
    delete regiao('jogo').dataset.toque;
  }

  private desenhar(botao: BotaoAVista): HTMLElement[] {
    const [lugar] = botao.lugares;
    if (!lugar) return [];
    const ehSeta = lugar.length > 1;
    const elemento = criar('button', 'botao', ehSeta ? icone('tocar') : botao.nome);
    elemento.onpointerdown = elemento.onpointerenter = ({ pointerId, buttons }) => {
      const dedo = `dedo ${pointerId}`;
      // Solto, o polegar pode escorregar de um botão para o vizinho, como em um controle de verdade.
      if (elemento.hasPointerCapture(pointerId)) elemento.releasePointerCapture(pointerId);
      if (buttons && !this.botoeira.segura(dedo)) this.botoeira.apertar(botao, dedo);
    };
    const nome = ehSeta ? `${botao.nome}: ${lugar}` : botao.nome;
    return [comAtributos(elemento, { 'data-lugar': lugar, 'aria-label': nome, tabindex: -1 })];
  }
}
