import { inject, injectable, preDestroy } from 'inversify';
import { comAtributos, criar, regiao } from '../paineis/dom';
import { icone } from '../paineis/icones';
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
  /** Um dedo saiu da tela. */
  soltar(dedo: string): void;
}

/** Quantos pixels o dedo anda antes que isso conte como deslizar. */
const DESLIZE = 24;

/** Os botões para os dedos, e o gesto de deslizar sobre o palco. */
@injectable()
export class TelaDeToque {
  private readonly painel = criar('div', 'toque');
  private readonly vidro = criar('div', 'vidro');
  private readonly dedos = new Map<number, { x: number; y: number; lugar?: string }>();

  /** @param botoeira - Os botões da partida. */
  constructor(@inject(BOTOEIRA) private readonly botoeira: BotoesDaPartida) {
    const jogadores = new Set(botoeira.botoes.map(({ jogador = 1 }) => jogador));
    for (const jogador of jogadores) {
      const seus = botoeira.botoes.filter((botao) => (botao.jogador ?? 1) === jogador);
      this.painel.append(criar('div', '', ...seus.flatMap((botao) => this.desenhar(botao))));
    }
    this.vidro.onpointerdown = ({ pointerId, x, y }) => this.dedos.set(pointerId, { x, y });
    this.vidro.onpointermove = (evento) => this.deslizar(evento);
    this.vidro.onpointerout = ({ pointerId }) => this.levantar(pointerId);
    this.vidro.onpointerup = this.vidro.onpointerout;
    // Segurar um botão não deve abrir o menu do navegador.
    this.painel.oncontextmenu = () => false;
    regiao('palco').append(this.vidro);
    regiao('jogo').append(this.painel);
  }

  /** Tira tudo da página. */
  @preDestroy()
  encerrar(): void {
    this.painel.remove();
    this.vidro.remove();
  }

  private desenhar(botao: BotaoAVista): HTMLElement[] {
    const [lugar] = botao.lugares;
    if (!lugar) return [];
    const ehSeta = lugar.length > 1;
    const elemento = criar('button', 'botao', ehSeta ? icone('tocar') : botao.nome);
    elemento.onpointerdown = ({ pointerId }) => this.botoeira.apertar(botao, `dedo ${pointerId}`);
    elemento.onpointerout = ({ pointerId }) => this.levantar(pointerId);
    elemento.onpointerup = elemento.onpointerout;
    const nome = ehSeta ? `${botao.nome}: ${lugar}` : botao.nome;
    return [comAtributos(elemento, { 'data-lugar': lugar, 'aria-label': nome, tabindex: -1 })];
  }

  /** Dá para fazer várias curvas sem tirar o dedo da tela. */
  private deslizar({ pointerId, x, y }: PointerEvent): void {
    const antes = this.dedos.get(pointerId);
    if (!antes) return;
    const [dx, dy] = [x - antes.x, y - antes.y];
    if (Math.hypot(dx, dy) < DESLIZE) return;
    const [deitado, emPe] = [dx > 0 ? 'leste' : 'oeste', dy > 0 ? 'sul' : 'norte'];
    const lugar = Math.abs(dx) > Math.abs(dy) ? deitado : emPe;
    this.dedos.set(pointerId, { x, y, lugar });
    if (lugar === antes.lugar) return;
    this.botoeira.apertar(this.botoeira.noLugar(lugar, 1), `dedo ${pointerId}`);
  }

  private levantar(dedo: number): void {
    this.dedos.delete(dedo);
    this.botoeira.soltar(`dedo ${dedo}`);
  }
}
