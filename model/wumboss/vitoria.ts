import type { Meta } from './Enredo';
import type { Submundo } from './Submundo';

/** Alguém deixou de ser hostil. Em uma caverna sem saída e sem enredo, o último é a vitória. */
export function conferirSeAcabouABriga(jogo: Submundo): void {
  const { salas, enredo } = jogo.caverna;
  jogo.sala.avisarTerrenos();
  if (enredo || !cumprida({ tipo: 'limpar' }, jogo)) return;
  if (salas.every((sala) => sala.saidas.length === 0)) jogo.terminar('vitoria');
}

/** Em uma aventura, dá a vitória a quem cumpriu a meta. */
export function conferirMeta(jogo: Submundo): void {
  const { enredo } = jogo.caverna;
  if (enredo && cumprida(enredo.meta, jogo)) jogo.terminar('vitoria');
}

/** O herói pisou em uma saída. Isso é a vitória, a não ser que a aventura peça outra coisa. */
export function chegarASaida(jogo: Submundo): void {
  const { enredo } = jogo.caverna;
  if (!enredo || ['sair', 'livre'].includes(enredo.meta.tipo)) jogo.terminar('vitoria');
  else jogo.narrar(`Ainda não dá para ir embora. ${enredo.objetivo}`);
}

function cumprida(meta: Meta, { caverna: { salas }, heroi }: Submundo): boolean {
  switch (meta.tipo) {
    case 'limpar':
      return salas.every(({ hostis }) => hostis.length === 0);
    case 'derrotar':
      return salas.every(({ hostis }) => hostis.every(({ tipo }) => tipo !== meta.alvo));
    case 'pegar':
      return heroi.procurar(meta.alvo) !== undefined;
    default:
      // Nas outras, quem termina a partida é uma entidade, como a saída.
      return false;
  }
}
