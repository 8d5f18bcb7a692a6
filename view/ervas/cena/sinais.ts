import type { Posicao } from '../../../model/nucleo/Posicao';
import { LADO } from '../../comum/arte/Arte';
import { CORES } from '../../comum/arte/cores';
import type { Area } from '../../comum/fliperama/Fundo';
import type { Pincel } from '../../comum/motor/Pincel';
import { centroDe } from '../../wumboss/cena/medidas';

const ROXO = '#773fa3';

/** Uma seta na casa em que a peça vai entrar. Ela escurece conforme o tique se aproxima. */
export function avisarPasso(pincel: Pincel, de: Posicao, para: Posicao, fracao: number): void {
  const { x, y } = centroDe(para);
  const [dx, dy] = [Math.sign(para.x - de.x), Math.sign(para.y - de.y)];
  pincel.retangulo(x - 7, y - 7, 14, 14, ROXO, 0.08 + 0.27 * fracao);
  for (let lado = -3; lado <= 3; lado++) {
    const frente = 1.5 - Math.abs(lado);
    const ponto = { x: x - 1 + dx * frente + dy * lado, y: y - 1 + dy * frente + dx * lado };
    pincel.retangulo(ponto.x, ponto.y, 2, 2, ROXO);
  }
}

/** Se a casa ficou fora da janela, mostra a figura dela em uma plaquinha, na borda mais próxima. */
export function apontar(
  pincel: Pincel,
  figura: HTMLCanvasElement | undefined,
  casa: Posicao,
  janela: Area,
): void {
  const alvo = centroDe(casa);
  const conter = (folga: number): Posicao => ({
    x: Math.max(janela.x + folga, Math.min(janela.x + janela.largura - folga, alvo.x)),
    y: Math.max(janela.y + folga, Math.min(janela.y + janela.altura - folga, alvo.y)),
  });
  const naBorda = conter(0);
  if (naBorda.x === alvo.x && naBorda.y === alvo.y) return;
  const placa = conter(LADO - 3);
  pincel.retangulo(placa.x - 11, placa.y - 11, 22, 22, CORES.contorno);
  pincel.retangulo(placa.x - 10, placa.y - 10, 20, 20, CORES.branco);
  pincel.carimbar(figura, placa);
}
