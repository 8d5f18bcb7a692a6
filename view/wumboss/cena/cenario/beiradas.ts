import type { Posicao } from '../../../../model/nucleo/Posicao';
import { LADO } from '../../../comum/arte/Arte';
import type { Vizinhanca } from '../../../comum/arte/juntar';
import { pontilhar, xadrez, type Tinta } from './pontilhar';

const VIZINHAS = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));
/** Quantos pixels a beirada come, ao longo do lado de uma casa. */
const DENTES = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0];
const CURVA = 6;
const CHEIO: Tinta = [0, 0, 0, 255];
const moldes = new Map<number, HTMLCanvasElement>();

/**
 * O que sobra de uma casa depois de roídos os lados que dão para fora. A beirada fica toda do
 * lado de dentro: o contorno não sai quadrado, e nada do que está fora aparece.
 */
export function moldeDaCasa(fora: Vizinhanca): HTMLCanvasElement {
  const lados = [fora(0, -1), fora(1, 0), fora(0, 1), fora(-1, 0)];
  const chave = lados.reduce((soma, lado) => 2 * soma + Number(lado), 0);
  const molde = moldes.get(chave) ?? roer(lados);
  moldes.set(chave, molde);
  return molde;
}

function roer([norte, leste, sul, oeste]: readonly boolean[]): HTMLCanvasElement {
  const ate = (aberto: boolean | undefined, distancia: number, aoLongo: number): number =>
    aberto ? distancia - (DENTES[aoLongo] ?? 0) : CURVA;
  return pontilhar(LADO, LADO, (x, y) => {
    const dx = Math.min(CURVA, ate(oeste, x, y), ate(leste, LADO - 1 - x, y));
    const dy = Math.min(CURVA, ate(norte, y, x), ate(sul, LADO - 1 - y, x));
    return CURVA - Math.hypot(CURVA - dx, CURVA - dy) >= xadrez(x, y) ? CHEIO : undefined;
  });
}

/** Diz se a pergunta vale para a casa ou para alguma das oito em volta. */
export function algumaEmVolta(casa: Posicao, pergunta: (ali: Posicao) => boolean): boolean {
  return VIZINHAS.some(({ x, y }) => pergunta({ x: casa.x + x, y: casa.y + y }));
}
