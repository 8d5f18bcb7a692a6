import type { Posicao } from '../../../model/nucleo/Posicao';
import { LADO, type Arte } from '../../comum/arte/Arte';
import { posesDaParede } from '../../comum/arte/juntar';
import type { Area } from '../../comum/fliperama/Fundo';
import { embaralhar } from '../../wumboss/cena/cenario/ladrilhos';

const SOMBRA = 'rgb(74 42 48 / 30%)';
/** Um xadrez discreto ajuda a contar as casas até a nuvem. */
const XADREZ = 'rgb(171 109 61 / 14%)';

/** O que há em uma casa, sem contar as peças. No `mato`, ninguém consegue chegar. */
export type Solo = 'parede' | 'chao' | 'mato' | 'fora';

/** As casas que uma área cobre, mesmo que só em parte, em ordem de leitura. */
export function* casasDe({ x, y, largura, altura }: Area): Generator<Posicao> {
  for (let linha = Math.floor(y / LADO); linha * LADO < y + altura; linha++) {
    for (let coluna = Math.floor(x / LADO); coluna * LADO < x + largura; coluna++) {
      yield { x: coluna, y: linha };
    }
  }
}

/** Pinta a terra e as cercas vivas de uma área, cada cerca emendada com as vizinhas. */
export function pintarJardim(
  tela: CanvasRenderingContext2D,
  arte: Arte,
  area: Area,
  soloEm: (casa: Posicao) => Solo,
): void {
  for (const casa of casasDe(area)) {
    const [x, y] = [casa.x * LADO, casa.y * LADO];
    const aberta = (dx: number, dy: number): boolean =>
      soloEm({ x: casa.x + dx, y: casa.y + dy }) !== 'parede';
    const colar = (id: string, pose: string): void => {
      const variacoes = arte.quadros(id, pose);
      const imagem = variacoes[embaralhar(casa, 0) % variacoes.length];
      if (imagem) tela.drawImage(imagem, x, y);
    };

    const solo = soloEm(casa);
    if (solo === 'fora') continue;
    if (solo === 'parede') {
      for (const pose of posesDaParede(aberta)) colar('parede', pose);
      continue;
    }
    colar('chao', solo === 'mato' ? 'mato' : 'normal');
    tela.fillStyle = XADREZ;
    if ((casa.x + casa.y) % 2) tela.fillRect(x, y, LADO, LADO);
    tela.fillStyle = SOMBRA;
    const topo = aberta(0, -1) ? 0 : 3;
    tela.fillRect(x, y, LADO, topo);
    if (!aberta(-1, 0)) tela.fillRect(x, y + topo, 2, LADO - topo);
  }
}
