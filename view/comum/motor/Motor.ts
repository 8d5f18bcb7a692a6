import { Color, Engine, Flags, PointerSystem, ScrollPreventionMode, type Scene } from 'excalibur';
import { inject, injectable } from 'inversify';
import type { Tamanho } from '../../../model/grade/Grade';
import { criarTela } from '../arte/Arte';
import { PALCO } from '../../tokens';
import { escolherGrafico } from './escolherGrafico';
import { Sono } from './Sono';

/**
 * O Excalibur, um só por página, preenchendo o palco. Ele desenha em uma tela pequena, com um
 * ponto para cada pixel da arte, e o navegador a amplia: fica nítido e pesa pouco.
 */
@injectable()
export class Motor {
  /** O motor propriamente dito. */
  readonly engine: Engine;
  /** Quem decide quando ele desenha. */
  readonly sono: Sono;
  /** O elemento que cobre o palco. Nele ficam a tela e o que flutua sobre ela. */
  readonly moldura = document.createElement('div');
  private medida = { width: 0, height: 0 };
  private ajuste = '';
  private ligado: Promise<void> | undefined;
  private readonly telas = new Map<string, CanvasRenderingContext2D>();

  /** @param palco - Onde a tela vai ficar. */
  constructor(@inject(PALCO) palco: HTMLElement) {
    const tela = document.createElement('canvas');
    tela.dataset.grafico = escolherGrafico();
    if (tela.dataset.grafico === '2d') Flags.useCanvasGraphicsContext();
    // Vale o primeiro pedido. Com o do Excalibur, o que é translúcido sairia escuro demais.
    else tela.getContext('webgl2', { premultipliedAlpha: true, antialias: false, depth: false });
    tela.style.position = 'absolute';
    tela.setAttribute('role', 'img');
    tela.setAttribute('aria-label', 'Desenho do jogo');
    this.moldura.style.cssText =
      'position:absolute;top:0;left:0;width:100%;height:100%;overflow:hidden';
    this.moldura.append(tela);
    palco.prepend(this.moldura);

    this.engine = new Engine({
      canvasElement: tela,
      width: 2,
      height: 2,
      pixelRatio: 1,
      antialiasing: false,
      // O transparente do Excalibur é branco, e no WebGL clarearia tudo o que é translúcido.
      backgroundColor: new Color(0, 0, 0, 0),
      physics: false,
      // No WebGL, ele agruparia os traços por tipo, e um retângulo cobriria a imagem que veio depois.
      useDrawSorting: false,
      powerPreference: 'default',
      grabWindowFocus: false,
      scrollPreventionMode: ScrollPreventionMode.None,
      suppressPlayButton: true,
      suppressConsoleBootMessage: true,
      suppressMinimumBrowserFeatureDetection: true,
      // Se a placa de vídeo reiniciar, basta esperar por ela e desenhar de novo.
      handleContextLost: (evento) => evento.preventDefault(),
      handleContextRestored: () => this.sono.acordar(),
    });
    this.sono = new Sono(this.engine);

    this.medida = this.moldura.getBoundingClientRect();
    new ResizeObserver(([mudanca]) => {
      if (mudanca) this.medida = mudanca.contentRect;
      this.sono.acordar();
    }).observe(this.moldura);
    this.engine.screen.events.on('pixelratio', () => this.sono.acordar());
  }

  /** O tamanho do palco, em pontos do monitor. */
  get area(): Tamanho {
    const { width, height } = this.medida;
    return {
      largura: Math.round(width * devicePixelRatio),
      altura: Math.round(height * devicePixelRatio),
    };
  }

  /** Põe uma cena em cartaz. O Excalibur nunca solta uma cena: crie uma por jogo e reaproveite-a. */
  async exibir(nome: string, cena: Scene): Promise<void> {
    const { engine } = this;
    if (!engine.scenes[nome]) engine.addScene(nome, cena);
    await (this.ligado ??= engine.start(nome));
    if (engine.currentScene !== cena) await engine.goToScene(nome);
    // Teclas e cliques são assunto nosso, porque chegam também com o motor dormindo.
    engine.setInputEnabled(false);
    cena.input.setEnabled(false);
    // Mesmo sem cliques, este sistema mediria a página a cada quadro, para saber onde está o mouse.
    const ponteiros = cena.world.get(PointerSystem);
    if (ponteiros) cena.world.remove(ponteiros);
    this.sono.acordar();
  }

  /** Faz cada pixel da arte ocupar `escala` pontos do monitor. Só um número inteiro sai nítido. */
  ampliar(escala: number): void {
    const { largura, altura } = this.area;
    const ajuste = [largura, altura, escala, devicePixelRatio].join();
    if (ajuste === this.ajuste) return;
    this.ajuste = ajuste;

    // Com medidas pares, o centro da câmera cai entre dois pixels, e não no meio de um.
    const cobrir = (pontos: number): number => 2 * Math.max(1, Math.ceil(pontos / escala / 2));
    const css = (pontos: number): number => pontos / devicePixelRatio;
    const [width, height] = [cobrir(largura), cobrir(altura)];
    const { screen, canvas } = this.engine;
    screen.resolution = { width, height };
    screen.viewport = { width: css(width * escala), height: css(height * escala) };
    screen.applyResolutionAndViewport();
    canvas.style.left = `${css(Math.round((largura - width * escala) / 2))}px`;
    canvas.style.top = `${css(Math.round((altura - height * escala) / 2))}px`;
    canvas.dataset.escala = String(escala);
  }

  /**
   * Empresta uma tela em branco. O mesmo nome dá sempre a mesma tela, porque o WebGL guarda uma
   * cópia de cada uma que vê, e telas novas a cada partida encheriam a memória.
   */
  rascunho(nome: string, largura: number, altura: number): CanvasRenderingContext2D {
    const pincel = this.telas.get(nome) ?? criarTela();
    this.telas.set(nome, pincel);
    const { canvas } = pincel;
    if (canvas.width !== largura) canvas.width = largura;
    if (canvas.height !== altura) canvas.height = altura;
    pincel.globalAlpha = 1;
    pincel.globalCompositeOperation = 'source-over';
    pincel.clearRect(0, 0, largura, altura);
    this.renovar(canvas);
    return pincel;
  }

  /** Avisa o Excalibur de que uma imagem mudou, e a cópia dela no WebGL ficou velha. */
  renovar(imagem: HTMLCanvasElement): void {
    imagem.setAttribute('forceUpload', 'true');
  }
}
