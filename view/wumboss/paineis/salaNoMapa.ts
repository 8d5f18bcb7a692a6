import type { Entidade } from '../../../model/nucleo/Entidade';
import type { Posicao } from '../../../model/nucleo/Posicao';
import type { Ocupante } from '../../../model/wumboss/Peca';
import type { Sala } from '../../../model/wumboss/Sala';
import type { Submundo } from '../../../model/wumboss/Submundo';
import type { Terreno } from '../../../model/wumboss/Terreno';
import type { Arte } from '../../comum/arte/Arte';
import { svg } from '../../comum/dom/icones';
import { ehPorta } from '../cena/cenario/ladrilhos';

/** A distância entre duas salas vizinhas, em pixels do desenho. */
export const PASSO = 28;
/** O lado do quadrado em que cabe a planta de uma sala. */
const LADO_DA_PLANTA = 24;
const enderecos = new WeakMap<HTMLCanvasElement, string>();

/** Onde fica o meio de uma sala, no desenho. */
export function centro({ lugar }: Sala): Posicao {
  return { x: lugar.x * PASSO, y: lugar.y * PASSO };
}

/** Onde fica o meio de uma casa, no desenho. */
export function pontoDe(casa: Posicao, sala: Sala): Posicao {
  const { largura, altura } = sala.celulas;
  const { x, y } = centro(sala);
  return {
    x: x + (casa.x + 0.5 - largura / 2) * ladoDaCasa(sala),
    y: y + (casa.y + 0.5 - altura / 2) * ladoDaCasa(sala),
  };
}

/** O que ficou em uma sala, até onde o herói sabe: itens, moradores, a saída e quem a guarda. */
export function oQueFicou(sala: Sala, jogo: Submundo): (Ocupante | Terreno)[] {
  const { visao, heroi } = jogo;
  const conhecido = ({ posicao }: Ocupante | Terreno): boolean => visao.conhece(posicao, sala);
  // Na sala do herói, as criaturas andam pelo escuro, e o mapa não pode contar por onde.
  const paradas = sala === jogo.sala ? [] : sala.personagens.filter(({ oculto }) => !oculto);
  const moradores = paradas.filter((um) =>
    um.guardaASaida ? heroi.temMapa || conhecido(um) : um.faccao === 'neutra' && conhecido(um),
  );
  return [...[...sala.saidas, ...sala.itens].filter(conhecido), ...moradores];
}

/** Um texto que só muda quando o desenho da sala muda. */
export function resumirSala(sala: Sala, jogo: Submundo): string {
  const coisas = oQueFicou(sala, jogo).flatMap(({ tipo, posicao }) => [tipo, posicao.x, posicao.y]);
  return [...tracar(sala, jogo).values(), ...coisas].join();
}

/** A planta do que o herói conhece de uma sala, com o que ficou nela. Por visitar, é um `?`. */
export function desenharSala(sala: Sala, jogo: Submundo, arte: Arte): SVGElement {
  const { x, y } = centro(sala);
  const quadrado = (raio: number): SVGElement =>
    svg('rect', { x: x - raio, y: y - raio, width: 2 * raio, height: 2 * raio });
  const coisas = oQueFicou(sala, jogo);
  if (!sala.visitada) {
    const [chefe] = coisas;
    const marca = chefe ? figura(chefe, { x, y }, 12, arte) : svg('text', { x, y: y + 3 }, '?');
    const titulo = svg('title', {}, 'Sala por visitar');
    return svg('g', { class: 'sala' }, titulo, quadrado(7), marca);
  }

  const atual = sala === jogo.sala;
  const canto = pontoDe({ x: -0.5, y: -0.5 }, sala);
  const transform = `translate(${canto.x} ${canto.y}) scale(${ladoDaCasa(sala)})`;
  const nomes = [...new Set(coisas.map(({ ficha }) => ficha.nome))].join(', ');
  return svg(
    'g',
    { class: atual ? 'sala atual' : 'sala visitada' },
    svg('title', {}, `Sala ${sala.numero}: ${sala.nome}${nomes && ` (${nomes})`}`),
    ...[...tracar(sala, jogo)].map(([tipo, d]) => svg('path', { class: tipo, d, transform })),
    ...coisas.map((coisa) => figura(coisa, pontoDe(coisa.posicao, sala), 7, arte)),
    ...(atual ? [quadrado(13), marcarHeroi(jogo, arte)] : []),
  );
}

/** O `transform` que leva a marca do herói até a casa dele. */
export function lugarDoHeroi({ heroi, sala }: Submundo): string {
  const { x, y } = pontoDe(heroi.posicao, sala);
  return `translate(${x} ${y})`;
}

function marcarHeroi(jogo: Submundo, arte: Arte): SVGElement {
  const desenho = figura(jogo.heroi, { x: 0, y: -1 }, 7, arte);
  return svg('g', { class: 'aqui', transform: lugarDoHeroi(jogo) }, desenho);
}

function ladoDaCasa({ celulas }: Sala): number {
  return LADO_DA_PLANTA / Math.max(celulas.largura, celulas.altura);
}

/** Um caminho de SVG para cada tipo de casa conhecida, com um quadradinho por casa. */
function tracar(sala: Sala, { visao }: Submundo): Map<string, string> {
  const tracos = new Map<string, string>();
  for (const { posicao, terreno } of sala.celulas.valores) {
    if (!visao.conhece(posicao, sala)) continue;
    const tipo = tipoDe(terreno);
    tracos.set(tipo, `${tracos.get(tipo) ?? ''}M${posicao.x} ${posicao.y}h1v1h-1z`);
  }
  return tracos;
}

function tipoDe(terreno: Terreno): string {
  if (terreno.oculto) return 'vao';
  if (ehPorta(terreno)) return 'porta';
  if (terreno.solido) return 'rocha';
  if (terreno.perigoso) return 'perigo';
  return terreno.aceitaInimigos ? 'vao' : 'barreira';
}

function figura({ ficha }: Entidade, { x, y }: Posicao, lado: number, arte: Arte): SVGElement {
  const [quadro] = arte.quadrosDe(ficha);
  const href = quadro ? (enderecos.get(quadro) ?? quadro.toDataURL()) : '';
  if (quadro) enderecos.set(quadro, href);
  return svg('image', { href, x: x - lado / 2, y: y - lado / 2, width: lado, height: lado });
}
