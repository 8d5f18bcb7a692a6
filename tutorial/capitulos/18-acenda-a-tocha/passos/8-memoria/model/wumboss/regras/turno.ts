import { ordemDeLeitura } from '../../grade/posicoes';
import type { Submundo } from '../Submundo';

/** O resto do turno, depois que o herói andou, atacou ou esperou. A ordem das fases é a regra. */
export function passarTurno(jogo: Submundo): void {
  const acabou = (): boolean => jogo.situacao !== 'jogando';
  jogo.turno++;

  // 1. Os efeitos agem.
  for (const criatura of [jogo.heroi, ...jogo.sala.inimigos]) {
    if (!acabou() && criatura.viva) criatura.sentirOTempo(jogo);
  }

  // 2. O herói olha em volta.
  if (!acabou()) jogo.visao.atualizar();

  // 3. Os inimigos agem, em ordem de leitura.
  const { inimigos } = jogo.sala;
  inimigos.sort((a, b) => ordemDeLeitura(a.posicao, b.posicao));
  for (const inimigo of inimigos) {
    if (!acabou() && inimigo.viva) inimigo.jogarTurno(jogo);
  }
}
