import type { Arte } from '../arte/Arte';
import { criar } from '../paineis/dom';
import { figura } from '../paineis/figuras';
import { tecla } from '../paineis/teclas';
import type { Acao, Cartao } from './Cartao';

/** Uma linha da lista de controles: o que se faz, e com que teclas de fábrica. */
export type Explicacao = readonly [oQueFaz: string, ...teclas: string[]];

const HISTORIA = [
  'Todo mundo que caça o Wumpus aprende a regra: sentiu uma brisa, não dê mais um passo. ' +
    'Você sentiu a brisa. Achou refrescante.',
  'Dizem que os poços não têm fundo. Têm, e é bem duro. Você acorda no escuro, com uma faquinha ' +
    'de descascar laranja, e ouve ao longe um ronco que faz o teto tremer.',
  'É o Wumboss, de quem até o Wumpus tem medo. A única escada para fora fica atrás dele.',
];

const CONTROLES: readonly Explicacao[] = [
  ['Andar e atacar', 'ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
  ['O mesmo, com a outra mão', 'KeyW', 'KeyA', 'KeyS', 'KeyD'],
  ['Atacar o mais próximo', 'KeyF'],
  ['Usar um item da mochila', 'Digit1', 'Digit2', 'Digit3'],
  ['Esperar um turno', 'Space'],
  ['Digitar um comando', 'KeyC'],
  ['Pausa e menu', 'Esc'],
];

const MISSAO = [
  ['espada', 'Junte equipamento'],
  ['chave', 'Ache a Chave'],
  ['wumboss', 'Derrote o Wumboss'],
  ['saida', 'Suba a escada'],
] as const;

/** A história, o objetivo e os controles. */
export function cartaoDaHistoria(arte: Arte, acao: Acao): Cartao {
  const passos = MISSAO.map(([sprite, texto]) =>
    criar('li', '', figura(arte.quadros(sprite)), texto),
  );
  const controles = CONTROLES.flatMap(([oQueFaz, ...teclas]) => [
    criar('dt', '', ...teclas.map(tecla)),
    criar('dd', '', oQueFaz),
  ]);
  const conselho =
    'Com o mouse ou o dedo, toque em uma casa para andar e em um inimigo para atacar. ' +
    'Nada se mexe enquanto você pensa, e fugir também é jogar bem.';
  return {
    id: 'historia',
    titulo: 'Você caiu no buraco',
    corpo: [
      criar('div', 'historia', ...HISTORIA.map((paragrafo) => criar('p', '', paragrafo))),
      criar('dl', 'controles', ...controles),
      criar('ol', 'missao', ...passos),
      criar('p', 'nota', conselho),
    ],
    acoes: [acao],
  };
}
