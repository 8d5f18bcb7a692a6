import type { Fantasma } from '../../../model/pacgo/Fantasma';
import type { Jogador } from '../../../model/pacgo/Jogador';
import type { PacGo } from '../../../model/pacgo/PacGo';
import type { Arte } from '../../comum/arte/Arte';
import type { Quadros } from '../../comum/fliperama/Apresentacao';

/** Quantos tiques antes do fim o poder começa a piscar. */
const AVISO = 30;
/** Quantos tiques dura meia piscada. Mais de três piscadas por segundo fazem mal a muita gente. */
const PISCADA = 3;

/** Diz se a tela mostra o poder neste tique. Perto do fim, a resposta vai e volta. */
export function poderAVista({ poder }: PacGo): boolean {
  if (!poder.correndo) return false;
  return poder.restante > AVISO || Math.ceil(poder.restante / PISCADA) % 2 === 1;
}

/** Os quadros da capivara ou do tatu. */
export function quadrosDoJogador({ numero }: Jogador, arte: Arte, pose = 'normal'): Quadros {
  return arte.quadros(numero === 1 ? 'jogador' : 'jogador-2', pose);
}

/** Os quadros de um fantasma. Assustado, vira bombom, e deixa ver quem é quando o poder pisca. */
export function quadrosDoFantasma(fantasma: Fantasma, jogo: PacGo, arte: Arte): Quadros {
  if (fantasma.estado === 'assustado' && poderAVista(jogo)) return arte.quadros('bombom');
  return arte.quadrosDe(fantasma.ficha, fantasma.pose);
}

/** Uma quantidade de tiques em segundos inteiros, para mostrar a quem joga. */
export function emSegundos(tiques: number, { duracaoDoTique }: PacGo): number {
  return Math.ceil((tiques * duracaoDoTique) / 1000);
}
