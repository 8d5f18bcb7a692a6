import { vizinhas } from '../../../model/grade/posicoes';
import type { Celula } from '../../../model/wumboss/Celula';
import { Inimigo } from '../../../model/wumboss/Inimigo';
import type { Personagem } from '../../../model/wumboss/Personagem';
import type { Submundo } from '../../../model/wumboss/Submundo';
import { salaoDoHeroi } from './salaoDoHeroi';

/**
 * Diz se o herói da `Vistoria` topou com algo que pode fazer qualquer coisa, conforme o jeito de
 * mexer nele: um item de mirar, um terreno que responde ao esbarrão, alguém que conversa ou ajuda.
 *
 * @param jogo - A sala em vistoria.
 * @param alcancadas - As casas a que o herói chega.
 */
export function haImprevistos(jogo: Submundo, alcancadas: readonly Celula[]): boolean {
  const { heroi, sala } = jogo;
  if (heroi.mochila.some(({ tipoDeAlvo }) => tipoDeAlvo)) return true;

  const aoLado = alcancadas.flatMap(({ posicao }) => vizinhas(posicao));
  if (aoLado.some((casa) => sala.celulas.em(casa)?.terreno.aoEsbarrar)) return true;

  const diferentes = sala.personagens.filter((um) => !soBriga(um));
  if (diferentes.length === 0) return false;
  // Ele pode vir até o herói, ou lutar por ele: só a rocha o tira da conta.
  const salao = salaoDoHeroi(jogo, alcancadas);
  return diferentes.some(({ posicao }) => salao.has(sala.celula(posicao)));
}

/** Um inimigo comum: é hostil, e quem esbarra nele o ataca. */
function soBriga(um: Personagem): boolean {
  return (
    um instanceof Inimigo &&
    um.faccao === 'hostil' &&
    um.aoEsbarrar === Inimigo.prototype.aoEsbarrar
  );
}
