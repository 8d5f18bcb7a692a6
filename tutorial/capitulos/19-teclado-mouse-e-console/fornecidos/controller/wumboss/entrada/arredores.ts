import type { Direcao } from '../../../model/grade/Direcao';
import { distancia, vizinha } from '../../../model/grade/posicoes';
import type { Inimigo } from '../../../model/wumboss/Inimigo';
import type { Submundo } from '../../../model/wumboss/Submundo';

/** Diz se nada pede a atenção de quem joga: nem inimigo à vista, nem perigo sob os pés. */
export function tudoCalmo({ situacao, visao, sala, heroi }: Submundo): boolean {
  const { terreno } = sala.celula(heroi.posicao);
  if (situacao !== 'jogando' || terreno.perigoso || terreno.pedeAtencao) return false;
  return visao.inimigos.every(({ oculto }) => oculto);
}

/** Diz se dá para seguir sem olhar nesta direção. Só leva em conta o que o herói sabe. */
export function caminhoLivre(direcao: Direcao, jogo: Submundo): boolean {
  const adiante = jogo.sala.celulas.em(vizinha(jogo.heroi.posicao, direcao));
  if (!adiante || adiante.criatura || !tudoCalmo(jogo)) return false;
  const { terreno } = adiante;
  return !terreno.impedimento(jogo.heroi) && (terreno.oculto || !terreno.perigoso);
}

/** O inimigo à vista mais próximo, dando a vez aos que a arma alcança e, entre eles, aos que fere. */
export function alvoMaisProximo(jogo: Submundo): Inimigo | undefined {
  const { heroi, visao } = jogo;
  const alcanca = ({ posicao }: Inimigo): number => Number(heroi.alcanca(posicao, jogo));
  const fere = (inimigo: Inimigo): number => Number(heroi.danoContra(inimigo) > 0);
  const passos = ({ posicao }: Inimigo): number => distancia(heroi.posicao, posicao);
  return visao.inimigos
    .filter(({ oculto }) => !oculto)
    .sort((a, b) => alcanca(b) - alcanca(a) || fere(b) - fere(a) || passos(a) - passos(b))[0];
}
