import type { Posicao } from '../../../model/nucleo/Posicao';
import type { Submundo } from '../../../model/wumboss/Submundo';
import type { Arte } from '../../comum/arte/Arte';
import { contar } from '../../comum/texto/frases';
import { svg } from '../../comum/dom/icones';
import { centro, desenharSala, PASSO, pontoDe } from './salaNoMapa';

/** O desenho tem lugar para pelo menos tantas salas de lado, senão a primeira ficaria enorme. */
const LADO_MINIMO = 1.5;

/** A planta da caverna, até onde o herói a conhece. Uma porta já vista revela que há uma sala atrás. */
export function desenharMinimapa(jogo: Submundo, arte: Arte): SVGElement {
  const { visao, caverna, heroi } = jogo;
  const corredores = visao.salas.flatMap((de) =>
    de.passagens
      .filter(({ posicao }) => heroi.temMapa || visao.conhece(posicao, de))
      .map(({ posicao, destino, chegada, trancada }) => {
        const para = caverna.sala(destino);
        const fim = para.visitada ? pontoDe(chegada, para) : centro(para);
        return { para, trancada, inicio: pontoDe(posicao, de), fim };
      }),
  );
  const salas = [...new Set([...visao.salas, ...corredores.map(({ para }) => para)])];
  const visitadas = salas.filter(({ visitada }) => visitada).length;
  const resumo = `${contar(visitadas, 'sala visitada', 'salas visitadas')} e ${salas.length - visitadas} por visitar`;

  return svg(
    'svg',
    { viewBox: enquadrar(salas.map(centro)), role: 'img', 'aria-label': `Minimapa: ${resumo}` },
    ...corredores.map(({ inicio, fim }) => corredor(inicio, fim)),
    ...salas.map((sala) => desenharSala(sala, jogo, arte)),
    ...corredores.filter(({ trancada }) => trancada).map(({ inicio }) => cadeado(inicio)),
  );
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

/** Duas portas nem sempre ficam frente a frente: o corredor faz a curva entre uma sala e outra. */
function corredor(de: Posicao, para: Posicao): SVGElement {
  const salaEm = (valor: number): number => Math.round(valor / PASSO);
  const divisa = (a: number, b: number): number => ((salaEm(a) + salaEm(b)) * PASSO) / 2;
  const curva =
    salaEm(de.x) === salaEm(para.x)
      ? `V${divisa(de.y, para.y)}H${para.x}V${para.y}`
      : `H${divisa(de.x, para.x)}V${para.y}H${para.x}`;
  return svg('path', { class: 'corredor', d: `M${de.x} ${de.y}${curva}` });
}

function cadeado({ x, y }: Posicao): SVGElement {
  const meio = `M${x} ${y}`;
  const d = `${meio}m-3-1h1v-3h4v3h1v5h-6z${meio}m-1-3v2h2v-2z`;
  return svg('path', { class: 'cadeado', d }, svg('title', {}, 'Porta trancada'));
}
