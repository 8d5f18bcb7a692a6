import { ordemDeLeitura } from '../../grade/posicoes';
import type { Submundo } from '../Submundo';

/** O resto do turno, depois que o herói andou, atacou ou esperou. A ordem das fases é a regra. */
export function passarTurno(jogo: Submundo): void {
  const { vigia } = jogo;
  const acabou = (): boolean => jogo.situacao !== 'jogando';
  jogo.turno++;

  // 1. Os efeitos agem.
  for (const criatura of [jogo.heroi, ...jogo.sala.inimigos]) {
    vigia.tentar(criatura, 'sentirOTempo', () => {
      if (!acabou() && criatura.viva) criatura.sentirOTempo(jogo);
    });
  }

  // 2. O herói olha em volta. Quem só o notar agora vai agir no turno que vem.
  const jaAlertas = jogo.sala.inimigos.filter((inimigo) => inimigo.alerta);
  if (!acabou()) vigia.tentar(jogo.heroi, 'visao', () => jogo.visao.atualizar());

  // 3. Os inimigos agem, em ordem de leitura.
  jaAlertas.sort((a, b) => ordemDeLeitura(a.posicao, b.posicao));
  for (const inimigo of jaAlertas) {
    vigia.tentar(inimigo, 'jogarTurno', () => {
      if (!acabou() && inimigo.viva && inimigo.alerta) inimigo.jogarTurno(jogo);
    });
  }
}
