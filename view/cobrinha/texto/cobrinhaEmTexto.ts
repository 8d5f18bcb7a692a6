import type { Cobrinha } from '../../../model/cobrinha/Cobrinha';
import type { Posicao } from '../../../model/nucleo/Posicao';
import type { Pintar } from '../../comum/texto/cores';
import { contar } from '../../comum/texto/frases';

const CABECAS = { norte: '^', leste: '>', sul: 'v', oeste: '<' };

/** O tabuleiro em letras, com o placar embaixo. */
export function cobrinhaEmTexto(
  { regras, cobra, fruta, pontos }: Cobrinha,
  pintar: Pintar,
): string {
  const { largura, altura, pedras } = regras.tabuleiro;
  const casas = Array<string>(largura * altura).fill(pintar('.', 'apagado'));
  const por = ({ x, y }: Posicao, simbolo: string): string => (casas[y * largura + x] = simbolo);
  for (const pedra of pedras) por(pedra, '#');
  if (fruta) por(fruta.posicao, pintar(fruta.ficha.simbolo ?? '*', 'amarelo'));
  for (const parte of cobra.corpo) por(parte, pintar('o', 'verde'));
  por(cobra.cabeca, pintar(CABECAS[cobra.direcao], 'verde'));

  const borda = regras.atravessa ? ':' : '#';
  const muro = Array<string>(largura + 2).fill(borda);
  const fileiras = Array.from({ length: altura }, (_, y) => [
    borda,
    ...casas.slice(y * largura, (y + 1) * largura),
    borda,
  ]);
  const onde = ({ x, y }: Posicao): string => `em (${x}, ${y})`;
  return [
    ...[muro, ...fileiras, muro].map((fileira) => fileira.join(' ')),
    `${contar(pontos, 'ponto')}. Cabeça ${onde(cobra.cabeca)}, rumo ${cobra.direcao}.` +
      (fruta ? ` ${fruta.ficha.nome} ${onde(fruta.posicao)}.` : ''),
  ].join('\n');
}
