// A régua das medidas: o mínimo que alguém escreveria para ver um mapa com o Excalibur e o Inversify.
import 'reflect-metadata';
import { Actor, Color, DisplayMode, Engine, Flags, Rectangle, TileMap } from 'excalibur';
import { Container, inject, injectable } from 'inversify';
import { escolherGrafico } from '../../../view/comum/motor/escolherGrafico';

const CASAS = 11;
const LADO = 16;

@injectable()
class Mapa {
  constructor(@inject(Engine) private readonly engine: Engine) {}

  mostrar(): void {
    const casa = (color: Color) => new Rectangle({ width: LADO, height: LADO, color });
    const [parede, chao] = [casa(Color.DarkGray), casa(Color.Brown)];
    const mapa = new TileMap({ rows: CASAS, columns: CASAS, tileWidth: LADO, tileHeight: LADO });
    for (const ladrilho of mapa.tiles) {
      const naBeira = [ladrilho.x, ladrilho.y].some((n) => n % (CASAS - 1) === 0);
      ladrilho.addGraphic(naBeira ? parede : chao);
    }
    this.engine.add(mapa);
    this.engine.add(new Actor({ x: 1.5 * LADO, y: 1.5 * LADO, graphic: casa(Color.Yellow) }));
  }
}

// Ela desenha do mesmo jeito que o jogo. Presa a um WebGL imitado, seria lenta demais para ser régua.
if (escolherGrafico() === '2d') Flags.useCanvasGraphicsContext();

const engine = new Engine({
  resolution: { width: CASAS * LADO, height: CASAS * LADO },
  displayMode: DisplayMode.FitScreen,
  antialiasing: false,
  suppressPlayButton: true,
  suppressConsoleBootMessage: true,
  suppressMinimumBrowserFeatureDetection: true,
});
const conteiner = new Container();
conteiner.bind(Engine).toConstantValue(engine);
conteiner.bind(Mapa).toSelf();
conteiner.get(Mapa).mostrar();
void engine.start();
