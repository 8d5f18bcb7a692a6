import type { Gato } from '../../../../model/espaco/Gato';
import type { Entidade } from '../../../../model/nucleo/Entidade';
import { criarTela, type Arte } from '../../../comum/arte/Arte';
import { lembrar } from './pontilhar';

/** O sprite de uma entidade em outro tamanho. Sem sprite, vale o emoji. */
export function retrato(
  arte: Arte,
  { ficha }: Entidade,
  lado: number,
  pose = 'normal',
  quadro = 0,
): HTMLCanvasElement {
  return lembrar(`retrato ${ficha.id} ${lado} ${pose} ${quadro}`, () => {
    const quadros = arte.quadrosDe(ficha, pose);
    const original = quadros[quadro % quadros.length];
    const tela = criarTela(lado);
    tela.imageSmoothingEnabled = false;
    if (original) tela.drawImage(original, 0, 0, lado, lado);
    return tela.canvas;
  });
}

/** O rosto que aparece na escotilha: a pose `cabine` ou, na falta dela, o retrato encolhido. */
export function rostinho(arte: Arte, gato: Gato): HTMLCanvasElement {
  return arte.quadros(gato.tipo, 'cabine')[0] ?? retrato(arte, gato, 10);
}
