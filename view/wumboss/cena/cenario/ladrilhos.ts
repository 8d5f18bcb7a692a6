import type { Posicao } from '../../../../model/nucleo/Posicao';
import type { Terreno } from '../../../../model/wumboss/Terreno';
import { LADO, type Arte } from '../../../comum/arte/Arte';
import { posesDaMargem, posesDaParede, type Vizinhanca } from '../../../comum/arte/juntar';
import { poseDe } from '../../../comum/arte/poseDe';

/** Uma das imagens que, empilhadas, formam uma casa. Com vários quadros, é uma animação. */
export type Ladrilho = readonly HTMLCanvasElement[];

/** O que é preciso saber para pintar o terreno. O `Submundo` serve, e um mapa do editor também. */
export interface Paisagem {
  /** O terreno de cada casa, e um número que varia os desenhos de uma sala para outra. */
  readonly sala: { readonly numero: number; celula(casa: Posicao): { readonly terreno: Terreno } };
  /** Quais casas aparecem. */
  readonly visao: { conhece(casa: Posicao): boolean };
}

/** Os primeiros quadros do chão são lisos; os outros têm rachaduras, pedrinhas e capim. */
const CHAOS_LISOS = 3;
/** As quinas de uma poça, e os dois lados em que ela tem de acabar para cada uma aparecer. */
const CURVAS = [
  { pose: 'curva-nordeste', dx: 1, dy: -1 },
  { pose: 'curva-noroeste', dx: -1, dy: -1 },
  { pose: 'curva-sudeste', dx: 1, dy: 1 },
  { pose: 'curva-sudoeste', dx: -1, dy: 1 },
];

/** Os ladrilhos de uma casa, de baixo para cima. O que o herói não conhece não influi em nada. */
function ladrilhosDe(casa: Posicao, { sala, visao }: Paisagem, arte: Arte): Ladrilho[] {
  if (!visao.conhece(casa)) return [];
  const { terreno } = sala.celula(casa);
  const sorte = embaralhar(casa, sala.numero);
  const variacao = (quadros: Ladrilho): Ladrilho =>
    quadros.slice(sorte % quadros.length).slice(0, 1);
  const vizinha =
    (pergunta: (outro: Terreno) => boolean): Vizinhanca =>
    (dx, dy) => {
      const ali = { x: casa.x + dx, y: casa.y + dy };
      return visao.conhece(ali) && pergunta(sala.celula(ali).terreno);
    };

  const chaos = arte.quadros('chao');
  const liso = (sorte >> 8) % 5 > 0 || chaos.length <= CHAOS_LISOS;
  const chao = variacao(liso ? chaos.slice(0, CHAOS_LISOS) : chaos.slice(CHAOS_LISOS));
  const umEm = (casas: number, quadros: Ladrilho): Ladrilho =>
    (sorte >> 11) % casas === 0 ? quadros : [];
  if (terreno.oculto || terreno.tipo === 'chao')
    return [chao, variacao(umEm(5, arte.quadros('chao', 'enfeite')))];

  if (ehParede(terreno, arte)) {
    const poses = posesDaParede(vizinha((outro) => !ehParede(outro, arte) && !ehPorta(outro)));
    const ladrilhos = poses.map((pose) => variacao(arte.quadros(terreno.tipo, pose)));
    if (!poses.includes('frente')) return ladrilhos;
    return [...ladrilhos, variacao(umEm(2, arte.quadros(terreno.tipo, 'enfeite')))];
  }
  const acaba = vizinha((outro) => outro.oculto || outro.tipo !== terreno.tipo);
  const curvas = CURVAS.filter(({ dx, dy }) => acaba(dx, 0) && acaba(0, dy));
  const margens = [...posesDaMargem(acaba), ...curvas.map(({ pose }) => pose)];
  return [
    chao,
    arte.quadrosDe(terreno.ficha, poseDe(terreno)),
    umEm(4, arte.quadros(terreno.tipo, 'vida')),
    ...margens.map((pose) => arte.quadros(terreno.tipo, pose)),
  ];
}

/** Uma parede ocupa a casa inteira. Em volta do resto, até de uma alavanca, aparece o chão. */
function ehParede({ tipo, oculto }: Terreno, arte: Arte): boolean {
  return !oculto && arte.quadros(tipo, 'frente').length > 0;
}

/** Pinta os ladrilhos de uma casa, em um dos quadros da animação. */
export function pintarTerreno(
  tela: CanvasRenderingContext2D,
  casa: Posicao,
  paisagem: Paisagem,
  arte: Arte,
  quadro = 0,
): void {
  const fase = quadro + embaralhar(casa, 0);
  ladrilhosDe(casa, paisagem, arte).forEach((quadros, andar) => {
    const imagem = quadros[fase % quadros.length];
    if (imagem) tela.drawImage(imagem, casa.x * LADO, casa.y * LADO);
    if (andar === 0) sombrear(tela, casa, paisagem, arte);
  });
}

/** Dá relevo ao chão: um xadrez leve, que ajuda a contar os passos, e a sombra das paredes. */
function sombrear(
  tela: CanvasRenderingContext2D,
  { x, y }: Posicao,
  { sala, visao }: Paisagem,
  arte: Arte,
): void {
  const fazSombra = (casa: Posicao): boolean =>
    visao.conhece(casa) && ehParede(sala.celula(casa).terreno, arte);
  if (fazSombra({ x, y })) return;

  tela.fillStyle = `rgba(170, 160, 160, ${(x + y) % 2 === 0 ? 0.1 : 0.135})`;
  tela.fillRect(x * LADO, y * LADO, LADO, LADO);
  tela.fillStyle = 'rgba(13, 10, 20, 0.35)';
  if (fazSombra({ x, y: y - 1 })) tela.fillRect(x * LADO, y * LADO, LADO, 3);
  if (fazSombra({ x: x - 1, y })) tela.fillRect(x * LADO, y * LADO, 2, LADO);
}

/** Uma porta é qualquer terreno que leve a outra sala. */
export function ehPorta(terreno: Terreno): boolean {
  return 'destino' in terreno && 'lado' in terreno;
}

/** Um número que parece sorteado, mas é sempre o mesmo para a mesma casa da mesma sala. */
export function embaralhar({ x, y }: Posicao, sala: number): number {
  const mistura = Math.imul(x * 7919 + y * 104_729 + sala * 613 + 1, 0x9e3779b1);
  return Math.imul(mistura ^ (mistura >>> 15), 0x85ebca6b) >>> 12;
}
