// Este arquivo veio pronto. Ele pinta o palco: o chão, as figuras, a luz e os textos.
import type { Casa, Palco } from '../palco';
import { letrar, OURO, pintarAnuncio, pintarPainel, type Pincel } from './painel';
import { quadrosDe } from './sprites';

/** O tamanho da tela, em pixels. */
export const LADO = 624;

const TERRENOS = ['chao', 'parede', 'veneno', 'saida'];
const RESPIRO_EM_MS = 500;
const PASSO_EM_MS = 110;

type Figura = Palco['figuras'][number];

const ehTerreno = ({ figura }: Figura): boolean => TERRENOS.includes(figura);

/** Transforma as anotações do palco em uma imagem. */
export class Pintor {
  private readonly casa: number;
  private readonly margem: number;
  private readonly calmo = matchMedia('(prefers-reduced-motion: reduce)').matches;
  private anterior: Pick<Palco, 'figuras' | 'coracoes'>;
  private origens = new Map<Figura, Casa>();
  private doeu = false;
  private mudouEm = -Infinity;
  private pintado = '';

  constructor(private readonly palco: Palco) {
    // Um palco maior que 9 abre espaço para o placar, em cima, e para os avisos, embaixo.
    this.casa = palco.casas <= 9 ? 64 : Math.floor(528 / palco.casas);
    this.margem = (LADO - this.casa * palco.casas) / 2;
    this.anterior = { ...palco };
  }

  /** Compara o palco com o de antes da tecla, para deslizar quem andou e piscar se doeu. */
  notarMudancas(): void {
    const { figuras, coracoes } = this.palco;
    const aPassos = (passos: number, a: Figura) => (b: Figura) =>
      a.figura === b.figura && Math.hypot(a.coluna - b.coluna, a.linha - b.linha) === passos;
    const sumiram = this.anterior.figuras.filter((f) => !figuras.some(aPassos(0, f)));
    const surgiram = figuras.filter((f) => !this.anterior.figuras.some(aPassos(0, f)));
    this.origens = new Map(surgiram.map((f) => [f, sumiram.find(aPassos(1, f)) ?? f]));
    this.doeu = (coracoes?.vida ?? Infinity) < (this.anterior.coracoes?.vida ?? 0);
    this.anterior = { figuras: [...figuras], coracoes };
    this.mudouEm = performance.now();
  }

  /** Pintar custa caro: só vale a pena quando a imagem vai sair diferente da última. */
  precisaPintar(): boolean {
    return this.momento !== this.pintado;
  }

  /** Pinta tudo, de trás para a frente. */
  pintar(pincel: Pincel): void {
    const { figuras, textos, barras, casas } = this.palco;
    const { casa, margem } = this;
    const lado = casas * casa;
    this.pintado = this.momento;
    pincel.imageSmoothingEnabled = false;
    this.pintarTabuleiro(pincel);

    pincel.save();
    pincel.beginPath();
    pincel.rect(margem, margem, lado, lado);
    pincel.clip();
    for (const terreno of figuras.filter(ehTerreno)) this.pintarTerreno(pincel, terreno);
    this.pintarLuz(pincel);
    for (const figura of figuras.filter((f) => !ehTerreno(f))) {
      this.carimbar(pincel, figura.figura, this.aCaminho(figura));
    }
    for (const barra of barras) this.pintarBarra(pincel, barra);
    for (const texto of textos) this.pintarTexto(pincel, texto);
    if (this.doeu && this.falta > 0) {
      pincel.fillStyle = '#d63c4630';
      pincel.fillRect(margem, margem, lado, lado);
    }
    pincel.restore();

    pintarPainel(pincel, this.palco, margem, lado);
    pintarAnuncio(pincel, this.palco, margem, lado);
  }

  private get respiro(): number {
    return this.calmo ? 0 : Math.floor(performance.now() / RESPIRO_EM_MS);
  }

  /** Quanto falta do último passo: 1 no começo, 0 no fim. */
  private get falta(): number {
    return this.calmo ? 0 : Math.max(0, 1 - (performance.now() - this.mudouEm) / PASSO_EM_MS);
  }

  private get momento(): string {
    return `${this.mudouEm} ${this.respiro} ${this.falta}`;
  }

  private canto({ coluna, linha }: Casa): [x: number, y: number] {
    const emPixels = (casas: number): number => Math.round(this.margem + casas * this.casa);
    return [emPixels(coluna), emPixels(linha)];
  }

  private aCaminho(figura: Figura): Casa {
    const origem = this.origens.get(figura) ?? figura;
    return {
      coluna: figura.coluna + (origem.coluna - figura.coluna) * this.falta,
      linha: figura.linha + (origem.linha - figura.linha) * this.falta,
    };
  }

  private carimbar(pincel: Pincel, figura: string, lugar: Casa, quadro = this.respiro): void {
    const { casa } = this;
    const [x, y] = this.canto(lugar);
    const quadros = quadrosDe(figura);
    const imagem = quadros[Math.abs(quadro) % quadros.length];
    if (imagem) pincel.drawImage(imagem, x, y, casa, casa);
    else letrar(pincel, `${figura}?`, x + casa / 2, y + casa * 0.6, 22, '#ff8088');
  }

  private pintarTabuleiro(pincel: Pincel): void {
    const { casa, margem } = this;
    pincel.font = `bold ${casa / 4}px sans-serif`;
    pincel.textAlign = 'center';
    for (let coluna = 0; coluna < this.palco.casas; coluna++) {
      const meio = margem + (coluna + 0.5) * casa;
      pincel.fillStyle = '#9fa9c0';
      pincel.fillText(String(coluna), meio, margem - casa / 10);
      pincel.fillText(String(coluna), margem - 12, meio + 5);
      for (let linha = 0; linha < this.palco.casas; linha++) {
        pincel.fillStyle = (coluna + linha) % 2 === 0 ? '#332e45' : '#2a253a';
        pincel.fillRect(...this.canto({ coluna, linha }), casa, casa);
      }
    }
  }

  private pintarTerreno(pincel: Pincel, terreno: Figura): void {
    const { figura, coluna, linha } = terreno;
    // Parece sorteado, mas é sempre o mesmo número para a mesma casa.
    const sorte = Math.imul(coluna * 7919 + linha * 104_729 + 1, 0x9e3779b1) >>> 20;
    const outro = (dx: number, dy: number): boolean => {
      const [x, y] = [coluna + dx, linha + dy];
      const igual = (f: Figura): boolean => f.figura === figura && f.coluna === x && f.linha === y;
      const dentro = Math.min(x, y) >= 0 && Math.max(x, y) < this.palco.casas;
      return dentro && !this.palco.figuras.some(igual);
    };
    const parede = figura === 'parede';
    this.carimbar(pincel, 'chao', terreno, sorte % 5 > 0 ? sorte % 3 : sorte);
    if (parede) this.carimbar(pincel, outro(0, 1) ? 'parede/frente' : figura, terreno, sorte);
    else if (figura !== 'chao') this.carimbar(pincel, figura, terreno);
    else if ((coluna + linha) % 2 === 0) {
      // Um xadrez de leve ajuda a contar as casas.
      pincel.fillStyle = '#ffffff08';
      pincel.fillRect(...this.canto(terreno), this.casa, this.casa);
    }
    if (!parede && figura !== 'veneno') return;

    // Só há borda onde o terreno acaba: é assim que casas vizinhas viram um muro só.
    const bordas = {
      'borda-norte': outro(0, -1),
      'borda-sul': !parede && outro(0, 1),
      'borda-leste': outro(1, 0),
      'borda-oeste': outro(-1, 0),
      'canto-nordeste': parede && outro(1, -1) && !outro(0, -1) && !outro(1, 0),
      'canto-noroeste': parede && outro(-1, -1) && !outro(0, -1) && !outro(-1, 0),
    };
    for (const [pose, aparece] of Object.entries(bordas)) {
      if (aparece) this.carimbar(pincel, `${figura}/${pose}`, terreno);
    }
  }

  private pintarLuz(pincel: Pincel): void {
    const luz = pincel.createRadialGradient(LADO / 2, LADO / 2, 0, LADO / 2, LADO / 2, LADO * 0.7);
    luz.addColorStop(0, '#ffc94a38');
    luz.addColorStop(0.5, '#4a2a3020');
    luz.addColorStop(1, '#0d0a14a0');
    pincel.fillStyle = luz;
    pincel.fillRect(0, 0, LADO, LADO);
  }

  private pintarTexto(pincel: Pincel, { texto, ...lugar }: Palco['textos'][number]): void {
    const { casa } = this;
    const { figuras, casas } = this.palco;
    const logoAbaixo = (f: Figura, dx = 0): boolean =>
      !ehTerreno(f) && f.coluna === lugar.coluna + dx && f.linha === lugar.linha + 1;
    const dono = figuras.find((f) => logoAbaixo(f));
    if (!dono || casas <= 9 || texto.length <= 1) {
      const [x, y] = this.canto(lugar);
      letrar(pincel, texto, x + casa / 2, y + casa * 0.75, casa * 0.625, OURO);
      return;
    }
    // Em uma sala cheia, os nomes viram etiquetas, para um não cobrir o outro.
    const [x, y] = this.canto(this.aCaminho(dono));
    const apertado = figuras.some((f) => logoAbaixo(f, -1) || logoAbaixo(f, 1));
    pincel.font = '20px "Jersey 10"';
    const largura = Math.min(pincel.measureText(texto).width, apertado ? casa - 6 : Infinity);
    pincel.fillStyle = '#15111ed8';
    pincel.fillRect(x + (casa - largura) / 2 - 2, y - 14, largura + 4, 16);
    pincel.fillStyle = OURO;
    pincel.fillText(texto, x + casa / 2, y - 1, largura);
  }

  private pintarBarra(pincel: Pincel, barra: Palco['barras'][number]): void {
    const { vida, vidaMaxima, coluna, linha } = barra;
    const dono = [...this.origens.keys()].find((f) => f.coluna === coluna && f.linha === linha);
    const [x, y] = this.canto(dono ? this.aCaminho(dono) : barra);
    // Quem tem mais vida tem a barra mais comprida, e dá para ver de longe quem é o valentão.
    const largura = Math.min(this.casa - 8, 6 * vidaMaxima);
    const inicio = x + (this.casa - largura) / 2;
    pincel.fillStyle = '#15111e';
    pincel.fillRect(inicio - 2, y - 6, largura + 4, 8);
    pincel.fillStyle = '#d63c46';
    pincel.fillRect(inicio, y - 4, largura * Math.min(1, Math.max(0, vida / vidaMaxima)), 4);
  }
}
