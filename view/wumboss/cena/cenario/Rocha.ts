import { inject, injectable } from 'inversify';
import { Camada } from '../../../comum/motor/Camada';
import type { Pincel } from '../../../comum/motor/Pincel';
import { CenaDaSala } from '../CenaDaSala';
import { Z } from '../medidas';
import { Enquadramento } from './Enquadramento';
import { LADO_DA_ROCHA, pintarBoca, pintarRocha } from './pintarRocha';
import { Piso } from './Piso';

// Ficam de uma partida para a outra: recomeçar não pinta nada de novo.
const ladrilhos = new Map<string, HTMLCanvasElement>();
let boca: HTMLCanvasElement | undefined;

/** O fundo da cena: onde o herói ainda não olhou, há rocha no escuro. */
@injectable()
export class Rocha extends Camada {
  /**
   * @param cena - Onde ela aparece.
   * @param piso - Quem sabe a cor da sombra.
   * @param enquadramento - Quem sabe quanto as coordenadas andaram, de sala em sala.
   */
  constructor(
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
    @inject(Piso) private readonly piso: Piso,
    @inject(Enquadramento) private readonly enquadramento: Enquadramento,
  ) {
    super(cena, Z.terreno - 2);
  }

  /** Forra o que a câmera vê. As pedras andam com a sala; a boca da caverna, com a câmera. */
  protected desenhar(pincel: Pincel): void {
    const { camera, motor } = this.cena;
    const { width, height } = motor.engine.screen.resolution;
    const { sombra } = this.piso.cenario;
    const ladrilho = ladrilhos.get(sombra) ?? pintarRocha(sombra);
    ladrilhos.set(sombra, ladrilho);
    if (boca?.width !== width || boca.height !== height) boca = pintarBoca(width, height);

    const canto = { x: camera.x - width / 2, y: camera.y - height / 2 };
    const { deriva } = this.enquadramento;
    const primeiro = (borda: number, origem: number): number =>
      origem + Math.floor((borda - origem) / LADO_DA_ROCHA) * LADO_DA_ROCHA;
    for (let y = primeiro(canto.y, deriva.y); y < canto.y + height; y += LADO_DA_ROCHA) {
      for (let x = primeiro(canto.x, deriva.x); x < canto.x + width; x += LADO_DA_ROCHA) {
        pincel.colar(ladrilho, { x, y });
      }
    }
    pincel.colar(boca, canto);
  }
}
