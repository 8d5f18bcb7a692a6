import { ordemDeLeitura } from '../../grade/posicoes';
import type { Submundo } from '../Submundo';

/** O resto do turno, depois que o herói andou, atacou ou esperou. A ordem das fases é a regra. */
export function passarTurno(jogo: Submundo): void {
  const acabou = (): boolean => jogo.situacao !== 'jogando';
  jogo.turno++;

  const { heroi, sala } = jogo;
  if (sala.celula(heroi.posicao).terreno === 'V') heroi.turnosDeVeneno = 2;
  if (heroi.turnosDeVeneno > 0) {
    heroi.receberDano(1, heroi, jogo);
    heroi.turnosDeVeneno--;
  }

  // Os inimigos agem, em ordem de leitura.
  const { inimigos } = jogo.sala;
  inimigos.sort((a, b) => ordemDeLeitura(a.posicao, b.posicao));
  for (const inimigo of inimigos) {
    if (!acabou() && inimigo.viva) inimigo.jogarTurno(jogo);
  }
}
