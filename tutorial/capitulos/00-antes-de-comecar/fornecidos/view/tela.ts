// Este arquivo veio pronto. É ele que conversa com o Excalibur, o motor que desenha o jogo.
import * as ex from 'excalibur';
import minhaFigura from '../data/minha-figura.txt?raw';
import type { Figura, Palco } from './palco';
import './comum/dom/tema.css';

const CASAS = 9;
const PIXEL = 4;
const CASA = 16 * PIXEL;
/** A faixa em volta do palco, onde ficam os números das colunas e das linhas. */
const MARGEM = 24;
const LADO = CASAS * CASA + 2 * MARGEM;

const ARQUIVOS = import.meta.glob<string>('../data/sprites/**/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Liga o motor e põe em cena o que está anotado no palco. */
export async function mostrar({ figuras, textos }: Palco): Promise<void> {
  await document.fonts.load('20px "Jersey 10"');
  // Em computadores sem placa de vídeo, o desenho em 2D é muito mais rápido que o WebGL.
  ex.Flags.useCanvasGraphicsContext();
  const motor = new ex.Engine({
    canvasElementId: 'tela',
    width: LADO,
    height: LADO,
    displayMode: ex.DisplayMode.FitScreen,
    backgroundColor: ex.Color.fromHex('#0d0a14'),
    antialiasing: false,
    maxFps: 15,
    grabWindowFocus: false,
    suppressConsoleBootMessage: true,
    scrollPreventionMode: ex.ScrollPreventionMode.None,
  });
  const por = (graphic: ex.Graphic, pos: ex.Vector, z: number): void =>
    motor.add(new ex.Actor({ graphic, pos, z }));

  por(pintura(LADO, pintarFundo), ex.vec(LADO / 2, LADO / 2), 0);
  for (const [ordem, { figura, coluna, linha }] of figuras.entries()) {
    por(animacao(figura), ex.vec(centro(coluna), centro(linha)), 1 + ordem);
  }
  for (const { texto, coluna, linha } of textos) {
    por(letreiro(texto), ex.vec(centro(coluna), centro(linha)), 1 + figuras.length);
  }
  await motor.start();

  // Quem usa um leitor de tela ouve o que os outros veem.
  const descricao = [
    ...figuras.map((f) => `${f.figura} na coluna ${f.coluna}, linha ${f.linha}`),
    ...textos.map((t) => `"${t.texto}" na coluna ${t.coluna}, linha ${t.linha}`),
  ];
  motor.canvas.setAttribute('aria-label', descricao.join('; ') || 'O palco vazio');
}

function centro(casa: number): number {
  return MARGEM + (casa + 0.5) * CASA;
}

function pintura(lado: number, draw: (pincel: CanvasRenderingContext2D) => void): ex.Canvas {
  return new ex.Canvas({ width: lado, height: lado, cache: true, draw });
}

function pintarFundo(pincel: CanvasRenderingContext2D): void {
  pincel.font = 'bold 16px sans-serif';
  pincel.textAlign = 'center';
  for (let a = 0; a < CASAS; a++) {
    pincel.fillStyle = '#9fa9c0';
    pincel.fillText(String(a), centro(a), MARGEM - 7);
    pincel.fillText(String(a), MARGEM / 2, centro(a) + 5);
    for (let b = 0; b < CASAS; b++) {
      pincel.fillStyle = (a + b) % 2 === 0 ? '#332e45' : '#2a253a';
      pincel.fillRect(MARGEM + a * CASA, MARGEM + b * CASA, CASA, CASA);
    }
  }
  const luz = pincel.createRadialGradient(LADO / 2, LADO / 2, 0, LADO / 2, LADO / 2, LADO * 0.7);
  luz.addColorStop(0, '#ffc94a38');
  luz.addColorStop(0.5, '#4a2a3020');
  luz.addColorStop(1, '#0d0a14d0');
  pincel.fillStyle = luz;
  pincel.fillRect(MARGEM, MARGEM, CASAS * CASA, CASAS * CASA);
}

function letreiro(texto: string): ex.Canvas {
  return pintura(LADO, (pincel) => {
    pincel.font = '40px "Jersey 10"';
    pincel.textAlign = 'center';
    pincel.fillStyle = '#15111e';
    pincel.fillText(texto, LADO / 2 + 2, LADO / 2 + 18, CASAS * CASA);
    pincel.fillStyle = '#ffc94a';
    pincel.fillText(texto, LADO / 2, LADO / 2 + 16, CASAS * CASA);
  });
}

/** Um sprite é um texto com uma letra por pixel. A paleta diz a cor de cada letra. */
function animacao(figura: Figura): ex.Animation {
  const cores = new Map(ler('paleta').map((linha) => [linha[0], linha.split(/\s+/)[1]]));
  const [poseNormal = ''] = ler(`wumboss/${spriteDe(figura)}`)
    .join('\n')
    .split('[');
  const frames = poseNormal
    .trim()
    .split(/\n\n+/)
    .map((quadro) => ({
      duration: 500,
      graphic: pintura(CASA, (pincel) => {
        for (const [y, letras] of quadro.split('\n').entries()) {
          for (const [x, letra] of [...letras].entries()) {
            pincel.fillStyle = cores.get(letra) ?? 'transparent';
            pincel.fillRect(x * PIXEL, y * PIXEL, PIXEL, PIXEL);
          }
        }
      }),
    }));
  const parada = matchMedia('(prefers-reduced-motion: reduce)').matches;
  return new ex.Animation({ frames: parada ? frames.slice(0, 1) : frames });
}

/** O herói usa o sprite escolhido em data/minha-figura.txt, se ele existe. */
function spriteDe(figura: string): string {
  const escolhido = minhaFigura.trim();
  const existe = `../data/sprites/wumboss/${escolhido}.txt` in ARQUIVOS;
  return figura === 'heroi' && existe ? escolhido : figura;
}

function ler(nome: string): string[] {
  const linhas = (ARQUIVOS[`../data/sprites/${nome}.txt`] ?? '').split('\n');
  return linhas.map((linha) => linha.trim()).filter((linha) => !linha.startsWith('#'));
}
