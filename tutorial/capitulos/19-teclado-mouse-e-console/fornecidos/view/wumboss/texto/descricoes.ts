import type { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import type { Submundo } from '../../../model/wumboss/Submundo';
import { listar, ondeFica } from '../../comum/texto/frases';

/** O que o herói carrega. */
export function descreverMochila({ mochila }: Heroi): string {
  return `Na mochila: ${listar(mochila.map(({ ficha }) => ficha.nome))}.`;
}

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
