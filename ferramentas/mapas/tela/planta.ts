import type { Posicao } from '../../../model/nucleo/Posicao';
import { disporSalas } from '../../../model/wumboss/aventura/disporSalas';
import { portasDe } from '../../../model/wumboss/aventura/portas';
import { svg } from '../../../view/comum/dom/icones';
import { listar } from '../../../view/comum/texto/frases';
import { fiosDe } from '../aventura/fios';
import { indiceDe, type AventuraAberta } from '../aventura/Roteiro';

/** A distância entre duas salas vizinhas, e o tamanho de uma, em pixels. */
const PASSO = { x: 50, y: 32 };
const CAIXA = { width: 30, height: 21 };

/** Como as salas se ligam, com cada uma no lugar que terá no mapa do jogo. Um clique abre a sala. */
export function desenharPlanta(
  aventura: AventuraAberta,
  abrir: (sala: number) => void,
): SVGElement {
  const { salas } = aventura.roteiro;
  const lugares = disporSalas(salas);
  const centros = salas.map(({ nome }): Posicao => {
    const { x, y } = lugares.get(nome) ?? { x: 0, y: 0 };
    return { x: x * PASSO.x, y: y * PASSO.y };
  });
  const tracar = (de: number, para: number, classe: string, curva: number): SVGElement[] => {
    const [a, b] = [centros[de], centros[para]];
    if (!a || !b || a === b) return [];
    // Entre salas que não são vizinhas, uma reta passaria por baixo de outra.
    const longe = Math.hypot((a.x - b.x) / PASSO.x, (a.y - b.y) / PASSO.y) > 1.5;
    const desvio = curva + (longe ? PASSO.y : 0);
    const [dx, dy] = a.x === b.x ? [desvio * 1.4, 0] : [0, -desvio];
    const d = `M${a.x} ${a.y}Q${(a.x + b.x) / 2 + dx} ${(a.y + b.y) / 2 + dy} ${b.x} ${b.y}`;
    return [svg('path', { class: classe, d })];
  };

  const portas = salas.flatMap(portasDe).sort((a, b) => Number(a.trancada) - Number(b.trancada));
  const caminhos = portas.flatMap(({ de, para, trancada }) =>
    tracar(indiceDe(aventura, de), indiceDe(aventura, para), trancada ? 'trancada' : 'porta', 0),
  );
  const fios = fiosDe(aventura).flatMap(({ de, para }) =>
    tracar(de[0].sala, para[0].sala, 'fio', 18),
  );
  const caixas = centros.map(({ x, y }, i) => {
    const caixa = svg(
      'g',
      { class: i === aventura.aberta ? 'aberta' : '' },
      svg('title', {}, salas[i]?.nome ?? ''),
      svg('rect', { ...CAIXA, x: x - CAIXA.width / 2, y: y - CAIXA.height / 2, rx: 3 }),
      svg('text', { x, y }, `${i + 1}`),
    );
    caixa.addEventListener('click', () => abrir(i));
    return caixa;
  });

  const [xs, ys] = [centros.map(({ x }) => x), centros.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - PASSO.x / 2, Math.min(...ys) - PASSO.y / 2];
  const [width, height] = [Math.max(...xs) + PASSO.x / 2 - x, Math.max(...ys) + PASSO.y / 2 - y];
  const moldura = { viewBox: `${x} ${y} ${width} ${height}`, width, height, role: 'img' };
  return svg(
    'svg',
    { ...moldura, 'aria-label': contar(aventura) },
    ...fios,
    ...caminhos,
    ...caixas,
  );
}

function contar({ roteiro }: AventuraAberta): string {
  const frases = roteiro.salas.map((sala) => {
    const destinos = [...new Set(portasDe(sala).map(({ para }) => para))];
    return `${sala.nome} ${destinos.length > 0 ? `leva a ${listar(destinos)}` : 'não tem portas'}.`;
  });
  return ['Planta.', ...frases].join(' ');
}
