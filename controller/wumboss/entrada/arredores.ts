import type { Direcao } from '../../../model/grade/Direcao';
import { distancia, vizinha } from '../../../model/grade/posicoes';
import type { Personagem } from '../../../model/wumboss/Personagem';
import type { Submundo } from '../../../model/wumboss/Submundo';

/** Diz se nada pede a atenção de quem joga: nem inimigo, nem perigo, nem pergunta. */
export function tudoCalmo({ situacao, visao, sala, heroi, conversa }: Submundo): boolean {
  const { terreno } = sala.celula(heroi.posicao);
  if (situacao !== 'jogando' || conversa || terreno.perigoso || terreno.pedeAtencao) return false;
  return visao.inimigos.every(({ oculto }) => oculto);
}

/** Diz se dá para seguir sem olhar nesta direção. Só leva em conta o que o herói sabe. */
export function caminhoLivre(direcao: Direcao, jogo: Submundo): boolean {
  const adiante = jogo.sala.celulas.em(vizinha(jogo.heroi.posicao, direcao));
  if (!adiante || !tudoCalmo(jogo)) return false;
  const { terreno, criatura } = adiante;
  // Um aliado dá lugar. Em qualquer outro, o herói esbarraria.
  if (criatura && criatura.faccao !== 'aliada') return false;
  return !jogo.impedimento(terreno) && (terreno.oculto || !terreno.perigoso);
}

/** O inimigo à vista mais próximo, dando a vez aos que a arma alcança e, entre eles, aos que fere. */
export function alvoMaisProximo(jogo: Submundo): Personagem | undefined {
  const { heroi, visao } = jogo;
  const alcanca = ({ posicao, podeSerAtacado }: Personagem): number =>
    Number(podeSerAtacado && heroi.alcanca(posicao, jogo));
  const fere = (inimigo: Personagem): number => Number(heroi.danoContra(inimigo) > 0);
  const passos = ({ posicao }: Personagem): number => distancia(heroi.posicao, posicao);
  return visao.inimigos
    .filter(({ oculto }) => !oculto)
    .sort((a, b) => alcanca(b) - alcanca(a) || fere(b) - fere(a) || passos(a) - passos(b))[0];
}
