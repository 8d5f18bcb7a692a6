import { LADO, type Arte } from '../../comum/arte/Arte';
import { CAPA } from '../../comum/fliperama/Apresentacao';

/** O herói, com a sua tocha, diante do chefe. */
export function capaDoWumboss(tela: CanvasRenderingContext2D, arte: Arte): void {
  const por = (id: string, x: number, y: number, lado = LADO, pose?: string): void => {
    const [quadro] = arte.quadros(id, pose);
    if (quadro) tela.drawImage(quadro, x, y, lado, lado);
  };
  tela.imageSmoothingEnabled = false;
  for (let x = 0; x < CAPA.largura; x += LADO) {
    por('parede', x, 0, LADO, 'frente');
    for (let y = LADO; y < CAPA.altura; y += LADO) por('chao', x, y);
  }
  const luz = tela.createRadialGradient(20, 52, 4, 20, 52, 56);
  luz.addColorStop(0, '#f2823688');
  luz.addColorStop(1, '#f2823600');
  tela.fillStyle = luz;
  tela.fillRect(0, 0, CAPA.largura, CAPA.altura);
  por('passagem', 16, 0);
  por('wumboss', 44, 10, 3 * LADO);
  por('heroi', 6, 38, 2 * LADO);
  por('ossos', 46, 62);
  por('chave', 74, 62);
}
