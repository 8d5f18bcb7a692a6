import { opcoesDe } from '../../../controller/wumboss/ajustes';
import type { Submundo } from '../../../model/wumboss/Submundo';
import type { Mesa } from '../../Mesa';

/** O que `wumboss jogar --json` escreve. Roteiros dependem destes nomes: só se pode acrescentar. */
export function resumirMesa({ ajustes, partida: { jogo } }: Mesa<Submundo>): object {
  const opcoes = opcoesDe(ajustes);
  const { heroi, sala } = jogo;
  return {
    ...jogo.resumir(),
    semente: opcoes.semente,
    modo: opcoes.modo,
    heroi: opcoes.heroi,
    dificuldade: opcoes.dificuldade,
    mapa: opcoes.sala?.nome,
    sala: sala.numero,
    arma: heroi.arma?.tipo ?? null,
    mochila: heroi.mochila.map(({ tipo, quantidade }) => ({ tipo, quantidade })),
  };
}
