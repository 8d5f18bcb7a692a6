import type { Posicao } from '../../../model/nucleo/Posicao';
import type { Sala } from '../../../model/wumboss/Sala';
import type { Submundo } from '../../../model/wumboss/Submundo';
import type { Arte } from '../../comum/arte/Arte';
import { contar } from '../../comum/texto/frases';
import { svg } from '../../comum/dom/icones';

/** A distância entre duas salas vizinhas, em pixels do desenho. */
const PASSO = 28;
/** Metade do lado de uma sala. */
const RAIO = 10;
/** O desenho tem lugar para pelo menos tantas salas de lado, senão a primeira ficaria enorme. */
const LADO_MINIMO = 4;

/** A planta da caverna, até onde o herói a conhece. Uma porta já vista revela que há uma sala atrás. */
export function desenharMinimapa(jogo: Submundo, arte: Arte): SVGElement {
  const { visao, caverna, heroi } = jogo;
  const corredores = visao.salas.flatMap((de) =>
    de.passagens
      .filter(({ posicao }) => heroi.temMapa || visao.conhece(posicao, de))
      .map(({ destino, trancada }) => ({ de, para: caverna.sala(destino), trancada })),
  );
  const salas = [...new Set([...visao.salas, ...corredores.map(({ para }) => para)])];
  const visitadas = salas.filter(({ visitada }) => visitada).length;
  const resumo = `${contar(visitadas, 'sala visitada', 'salas visitadas')} e ${salas.length - visitadas} por visitar`;

  return svg(
    'svg',
    { viewBox: enquadrar(salas.map(centro)), role: 'img', 'aria-label': `Minimapa: ${resumo}` },
    ...corredores.map(({ de, para }) => corredor(centro(de), centro(para))),
    ...salas.map((sala) => desenharSala(sala, jogo, arte)),
    ...corredores
      .filter(({ trancada }) => trancada)
      .map(({ de, para }) => cadeado(centro(de), centro(para))),
  );
}

function centro({ lugar }: Sala): Posicao {
  return { x: lugar.x * PASSO, y: lugar.y * PASSO };
}

function enquadrar(pontos: readonly Posicao[]): string {
  const medir = (valores: number[]): { inicio: number; tamanho: number } => {
    const [menor, maior] = [Math.min(...valores), Math.max(...valores)];
    const tamanho = Math.max(maior - menor + PASSO, LADO_MINIMO * PASSO);
    return { inicio: (menor + maior - tamanho) / 2, tamanho };
  };
  const [x, y] = [medir(pontos.map(({ x }) => x)), medir(pontos.map(({ y }) => y))];
  return `${x.inicio} ${y.inicio} ${x.tamanho} ${y.tamanho}`;
}

function corredor(de: Posicao, para: Posicao): SVGElement {
  return svg('path', { class: 'corredor', d: `M${de.x} ${de.y}L${para.x} ${para.y}` });
}

function cadeado(de: Posicao, para: Posicao): SVGElement {
  const meio = `M${(de.x + para.x) / 2} ${(de.y + para.y) / 2}`;
  const d = `${meio}m-3-1h1v-3h4v3h1v5h-6z${meio}m-1-3v2h2v-2z`;
  return svg('path', { class: 'cadeado', d }, svg('title', {}, 'Porta trancada'));
}

function desenharSala(sala: Sala, jogo: Submundo, arte: Arte): SVGElement {
  const { x, y } = centro(sala);
  const atual = sala === jogo.sala;
  const conhecida = sala.visitada || jogo.heroi.temMapa;
  const guardiao = conhecida ? sala.hostis.find(({ guardaASaida }) => guardaASaida) : undefined;
  const morador = atual ? jogo.heroi : guardiao;
  const sprite = morador && arte.quadrosDe(morador.ficha)[0];
  return svg(
    'g',
    { class: atual ? 'sala atual' : sala.visitada ? 'sala visitada' : 'sala' },
    svg('title', {}, sala.visitada ? `Sala ${sala.numero}: ${sala.nome}` : 'Sala por visitar'),
    svg('rect', { x: x - RAIO, y: y - RAIO, width: 2 * RAIO, height: 2 * RAIO }),
    sprite
      ? svg('image', { href: sprite.toDataURL(), x: x - 8, y: y - 8, width: 16, height: 16 })
      : svg('text', { x, y: y + 4 }, sala.visitada ? String(sala.numero) : '?'),
  );
}
