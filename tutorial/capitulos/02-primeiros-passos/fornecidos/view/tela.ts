// Este arquivo veio pronto. É ele que conversa com o Excalibur, o motor que desenha o jogo.
import * as ex from 'excalibur';
import type { Palco } from './palco';
import { LADO, Pintor } from './pintura/Pintor';
import './comum/dom/tema.css';

const TECLAS: Record<string, string> = {
  ArrowUp: 'cima',
  ArrowDown: 'baixo',
  ArrowLeft: 'esquerda',
  ArrowRight: 'direita',
  ' ': 'espaco',
};

/** Liga o motor, que mantém na tela o que está anotado no palco, e passa a ouvir o teclado. */
export async function mostrar(palco: Palco, apertar: (tecla: string) => boolean): Promise<void> {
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
    maxFps: 30,
    grabWindowFocus: false,
    suppressConsoleBootMessage: true,
    scrollPreventionMode: ex.ScrollPreventionMode.None,
  });
  const pintor = new Pintor(palco);
  const graphic = new ex.Canvas({
    width: LADO,
    height: LADO,
    cache: true,
    draw: (pincel) => pintor.pintar(pincel),
  });
  motor.add(new ex.Actor({ graphic, pos: ex.vec(LADO / 2, LADO / 2) }));
  motor.on('preupdate', () => pintor.precisaPintar() && graphic.flagDirty());
  await motor.start();

  motor.canvas.setAttribute('aria-label', descrever(palco));
  addEventListener('keydown', (evento) => {
    if (evento.ctrlKey || evento.altKey || evento.metaKey) return;
    if (!apertar(TECLAS[evento.key] ?? evento.key.toLowerCase())) return;
    // Sem isto, as setas e o espaço também rolariam a página.
    evento.preventDefault();
    pintor.notarMudancas();
    motor.canvas.setAttribute('aria-label', descrever(palco));
  });
}

/** Quem usa um leitor de tela ouve o que os outros veem. */
function descrever({ anuncio, avisos, coracoes, placar, figuras, textos }: Palco): string {
  const partes = [
    anuncio && `${anuncio.titulo} ${anuncio.frase}`,
    ...avisos,
    coracoes && `${coracoes.nome} tem ${coracoes.vida} de vida`,
    placar,
    ...figuras
      .filter(({ figura }) => figura !== 'chao' && figura !== 'parede')
      .map((f) => `${f.figura} na coluna ${f.coluna}, linha ${f.linha}`),
    ...textos.map((t) => `"${t.texto}" na coluna ${t.coluna}, linha ${t.linha}`),
  ];
  return partes.filter(Boolean).join('; ') || 'O palco vazio';
}
