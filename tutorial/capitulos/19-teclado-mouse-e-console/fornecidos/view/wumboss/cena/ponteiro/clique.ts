import type { Posicao } from '../../../../model/nucleo/Posicao';
import type { Inimigo } from '../../../../model/wumboss/Inimigo';
import type { Submundo } from '../../../../model/wumboss/Submundo';

/** O inimigo que o herói vê nesta casa, mesmo que disfarçado. */
export function inimigoEm({ x, y }: Posicao, { visao }: Submundo): Inimigo | undefined {
  return visao.inimigos.find(({ posicao }) => posicao.x === x && posicao.y === y);
}

/** O comando que um clique nesta casa quer dizer. */
export function comandoDoClique(casa: Posicao, jogo: Submundo): string {
  const { x, y } = casa;
  if (x === jogo.heroi.posicao.x && y === jogo.heroi.posicao.y) return 'esperar';
  const inimigo = inimigoEm(casa, jogo);
  const ataca = inimigo && !inimigo.oculto && jogo.heroi.alcanca(casa, jogo);
  return `${ataca ? 'atacar' : 'ir'} ${x} ${y}`;
}
