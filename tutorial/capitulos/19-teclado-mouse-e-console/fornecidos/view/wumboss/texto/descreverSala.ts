import type { Submundo } from '../../../model/wumboss/Submundo';
import { ondeFica } from '../../comum/texto/frases';

/** O que o herói vê, em palavras. */
export function descreverSala({ heroi, sala, visao }: Submundo): string {
  const portas = sala.passagens.filter(({ posicao }) => visao.conhece(posicao));
  return [
    `Sala ${sala.numero}: ${sala.nome}. Você está em (${heroi.posicao.x}, ${heroi.posicao.y}).`,
    ...[...visao.inimigos, ...visao.itens, ...portas].map(
      ({ ficha, posicao }) => `- ${ficha.nome}: ${ondeFica(posicao, heroi.posicao)}.`,
    ),
  ].join('\n');
}
