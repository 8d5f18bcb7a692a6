import type { Personagem } from '../../Personagem';
import type { Submundo } from '../../Submundo';
import { temOQueUsar } from '../usos';

/** Diz se a aventura só acaba quando este personagem deixar de ser hostil. */
export function ehAlvoDaMeta({ faccao, tipo }: Personagem, { caverna }: Submundo): boolean {
  const meta = caverna.enredo?.meta;
  if (!meta || faccao !== 'hostil') return false;
  return meta.tipo === 'limpar' || (meta.tipo === 'derrotar' && meta.alvo === tipo);
}

/** Diz se o herói tem algo com que talvez fira este inimigo. */
export function ehVencivel(inimigo: Personagem, jogo: Submundo): boolean {
  const { danoCausado, recursos } = jogo.prever(inimigo);
  if (danoCausado > 0 || recursos.some(({ disponivel }) => disponivel)) return true;
  const temReforco = jogo.heroi.mochila.some(({ reforco }) => reforco > 0);
  return (inimigo.guardaASaida && temReforco) || temOQueUsar(jogo);
}
