import { vizinhas } from '../../../model/grade/posicoes';
import { Acervo } from '../../../model/wumboss/Acervo';
import { Atacar } from '../../../model/wumboss/acoes/Atacar';
import { Mover } from '../../../model/wumboss/acoes/Mover';
import { Usar } from '../../../model/wumboss/acoes/Usar';
import type { Celula } from '../../../model/wumboss/Celula';
import { Inimigo } from '../../../model/wumboss/Inimigo';
import { ALVO, CASA, DIRECAO } from '../../../model/wumboss/parametros';
import type { Personagem } from '../../../model/wumboss/Personagem';
import { Repertorio } from '../../../model/wumboss/Repertorio';
import type { Submundo } from '../../../model/wumboss/Submundo';
import { salaoDoHeroi } from './salaoDoHeroi';

/**
 * Diz se o herói da `Vistoria` topou com algo que pode fazer qualquer coisa, conforme o jeito de
 * mexer nele: um item ou uma ação de mirar, um terreno que responde ao esbarrão, alguém que conversa ou ajuda.
 *
 * @param jogo - A sala em vistoria.
 * @param alcancadas - As casas a que o herói chega.
 */
export function haImprevistos(jogo: Submundo, alcancadas: readonly Celula[]): boolean {
  const { heroi, sala } = jogo;
  if (heroi.mochila.some(({ tipoDeAlvo }) => tipoDeAlvo) || haMagia(jogo)) return true;

  const aoLado = alcancadas.flatMap(({ posicao }) => vizinhas(posicao));
  if (aoLado.some((casa) => sala.celulas.em(casa)?.terreno.aoEsbarrar)) return true;

  const diferentes = sala.personagens.filter((um) => !soBriga(um));
  if (diferentes.length === 0) return false;
  // Ele pode vir até o herói, ou lutar por ele: só a rocha o tira da conta.
  const salao = salaoDoHeroi(jogo, alcancadas);
  return diferentes.some(({ posicao }) => salao.has(sala.celula(posicao)));
}

/** Uma ação de mirar que a vistoria não sabe fazer. */
function haMagia({ fabrica: { catalogo } }: Submundo): boolean {
  const acoes = catalogo instanceof Acervo ? new Repertorio(catalogo.acoes).todas : [];
  return acoes
    .filter((acao) => ![Mover, Atacar, Usar].some((Classe) => acao instanceof Classe))
    .some(({ parametros }) =>
      parametros.some((um) => [DIRECAO, CASA, ALVO].some((mira) => um === mira)),
    );
}

/** Um inimigo comum: é hostil, e quem esbarra nele o ataca. */
function soBriga(um: Personagem): boolean {
  return (
    um instanceof Inimigo &&
    um.faccao === 'hostil' &&
    um.aoEsbarrar === Inimigo.prototype.aoEsbarrar
  );
}
