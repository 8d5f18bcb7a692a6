import type { Direcao } from '../../grade/Direcao';
import { vizinha } from '../../grade/posicoes';
import type { Submundo } from '../Submundo';
import { passarTurno } from './turno';

/** Andar contra um inimigo é atacá-lo. */
export function mover(direcao: Direcao, jogo: Submundo): void {
  const { heroi, sala } = jogo;
  const destino = vizinha(heroi.posicao, direcao);
  const inimigo = sala.inimigoEm(destino);
  if (sala.ehParede(destino)) return;
  if (inimigo) {
    heroi.golpear(inimigo, jogo);
  } else if (sala.simboloEm(destino) === '>' && !heroi.procurar('chave')) {
    return jogo.narrar('A saída está trancada. Ache a chave.');
  } else {
    heroi.andar(destino, jogo);
    if (sala.simboloEm(destino) === '>') jogo.terminar('vitoria');
  }
  passarTurno(jogo);
}
