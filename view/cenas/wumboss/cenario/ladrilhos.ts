import type { Posicao } from '../../../../model/nucleo/Posicao';
import type { Submundo } from '../../../../model/wumboss/Submundo';
import type { Terreno } from '../../../../model/wumboss/Terreno';
import type { Arte } from '../../../arte/Arte';
import { posesDaMargem, posesDaParede, type Vizinhanca } from '../../../arte/juntar';

/** Uma das imagens que, empilhadas, formam uma casa. Com vários quadros, é uma animação. */
export type Ladrilho = readonly HTMLCanvasElement[];

/** Os primeiros quadros do chão são lisos; os outros têm rachaduras, pedrinhas e capim. */
const CHAOS_LISOS = 3;

/** Os ladrilhos de uma casa, de baixo para cima. O que o herói não conhece não influi em nada. */
export function ladrilhosDe(casa: Posicao, { sala, visao }: Submundo, arte: Arte): Ladrilho[] {
  if (!visao.conhece(casa)) return [];
  const { terreno } = sala.celula(casa);
  const sorte = embaralhar(casa, sala.numero);
  const variacao = (quadros: Ladrilho): Ladrilho =>
    quadros.slice(sorte % quadros.length).slice(0, 1);
  const vizinha =
    (pergunta: (outro: Terreno) => boolean): Vizinhanca =>
    (dx, dy) => {
      const ali = { x: casa.x + dx, y: casa.y + dy };
      return visao.conhece(ali) && pergunta(sala.celula(ali).terreno);
    };
  const ehParede = ({ tipo, oculto }: Terreno): boolean =>
    !oculto && arte.quadros(tipo, 'frente').length > 0;

  const chaos = arte.quadros('chao');
  const chao = variacao(
    (sorte >> 8) % 5 > 0 ? chaos.slice(0, CHAOS_LISOS) : chaos.slice(CHAOS_LISOS),
  );
  if (terreno.oculto || terreno.tipo === 'chao') return [chao];

  if (ehParede(terreno)) {
    const poses = posesDaParede(vizinha((outro) => !ehParede(outro) && !ehPorta(outro)));
    return poses.map((pose) => variacao(arte.quadros(terreno.tipo, pose)));
  }
  const margens = posesDaMargem(vizinha((outro) => outro.oculto || outro.tipo !== terreno.tipo));
  return [
    chao,
    arte.quadrosDe(terreno.ficha, terreno.pose),
    ...margens.map((pose) => arte.quadros(terreno.tipo, pose)),
  ];
}

/** Uma porta é qualquer terreno que leve a outra sala. */
export function ehPorta(terreno: Terreno): boolean {
  return 'destino' in terreno && 'lado' in terreno;
}

/** Um número que parece sorteado, mas é sempre o mesmo para a mesma casa da mesma sala. */
export function embaralhar({ x, y }: Posicao, sala: number): number {
  const mistura = Math.imul(x * 7919 + y * 104_729 + sala * 613 + 1, 0x9e3779b1);
  return Math.imul(mistura ^ (mistura >>> 15), 0x85ebca6b) >>> 12;
}
