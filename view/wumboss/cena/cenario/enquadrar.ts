import type { Tamanho } from '../../../../model/grade/Grade';
import { LADO } from '../../../comum/arte/Arte';

/** Quantos pixels da parede de fora podem ficar cortados, se com isso a sala couber maior. */
const SOBRA = 4;

/**
 * Quantos pontos do monitor dar a cada pixel da arte. É o máximo em que a sala cabe inteira; se
 * isso a deixar miúda, é um tamanho confortável, e a câmera acompanha o herói.
 *
 * @param area - O palco, em pontos do monitor.
 * @param sala - A sala, em casas.
 * @param densidade - Quantos pontos do monitor há em um pixel do CSS.
 */
export function escolherEscala(area: Tamanho, sala: Tamanho, densidade: number): number {
  const caber = (colunas: number, linhas: number): number =>
    Math.floor(
      Math.min(
        area.largura / (colunas * LADO - 2 * SOBRA),
        area.altura / (linhas * LADO - 2 * SOBRA),
      ),
    );
  // Onze casas mostram tudo o que a tocha ilumina; com menos de nove, os sprites ficam enormes.
  const confortavel = Math.min(caber(11, 11), Math.round(3 * densidade));
  const inteira = caber(Math.max(9, sala.largura), Math.max(9, sala.altura));
  return Math.max(1, confortavel, inteira);
}

/** Para onde a câmera olha, em um eixo: o meio da sala, se ela cabe; senão, o herói. Em pixels. */
export function focar(heroi: number, sala: number, janela: number): number {
  // Na troca de sala, o desenho do herói ainda vem vindo lá de fora, e a câmera espera por ele.
  const atraso = heroi - Math.max(0, Math.min(sala, heroi));
  if (sala - 2 * SOBRA <= janela) return sala / 2 + atraso;
  return Math.max(janela / 2, Math.min(sala - janela / 2, heroi)) + atraso;
}
