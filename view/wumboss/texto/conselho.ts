import type { Personagem } from '../../../model/wumboss/Personagem';
import type { Recurso } from '../../../model/wumboss/regras/previsao';
import type { Submundo } from '../../../model/wumboss/Submundo';
import { listar, maiuscula } from '../../comum/texto/frases';

function descrever({ arma, reforco, dano }: Recurso): string {
  const junto = reforco ? ` com ${reforco.nomeComArtigo}` : '';
  return `${arma.nomeComArtigo}${junto} (${dano} de dano)`;
}

/** Quando a arma na mão não fere um inimigo, diz o que feriria. Quando fere, `undefined`. */
export function conselhoContra(inimigo: Personagem, jogo: Submundo): string | undefined {
  const { danoCausado, recursos } = jogo.prever(inimigo);
  if (danoCausado > 0) return undefined;

  const arma = maiuscula(jogo.heroi.arma?.nomeComArtigo ?? 'o soco');
  const problema = `${arma} não fere ${inimigo.nomeComArtigo}.`;
  const aMao = recursos.filter(({ disponivel }) => disponivel);
  if (aMao.length > 0) return `${problema} Use ${listar(aMao.map(descrever), 'ou')}.`;
  if (recursos.length === 0) return `${problema} Nada nesta caverna fere: fuja!`;
  return `${problema} Por ora, fuja! O que fere: ${listar(recursos.map(descrever), 'ou')}.`;
}
