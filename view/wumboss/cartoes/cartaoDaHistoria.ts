import type { Arte } from '../../comum/arte/Arte';
import { criar } from '../../comum/dom/dom';
import { figura } from '../../comum/dom/figuras';
import { tecla } from '../../comum/dom/teclas';
import type { Acao, Cartao } from '../../comum/cartoes/Cartao';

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
  ['Largar um item; outras ações', 'KeyX', 'KeyQ'],
  ['Esperar um turno', 'Space'],
  ['Digitar um comando', 'KeyC'],
  ['Pausa e menu', 'Esc'],
];

const NO_CONTROLE: readonly Explicacao[] = [
  ['Andar e atacar', 'Direcional'],
  ['Atacar, também de longe', 'A'],
  ['Escolher o alvo', 'LB', 'RB'],
  ['Esperar; olhar em volta', 'X', 'B'],
  ['Mochila e outras ações', 'Y'],
  ['Desfazer; pedir uma dica', 'LT', 'RT'],
  ['Pausa e menu', 'Start'],
];

const COM_O_DEDO: readonly Explicacao[] = [
  ['em uma casa, inimigo ou item', 'Toque'],
  ['para dar um passo', 'Deslize'],
  ['para ver o que há na casa', 'Segure'],
];

const MISSAO = [
  ['espada', 'Junte equipamento'],
  ['chave', 'Ache a Chave'],
  ['wumboss', 'Derrote o Wumboss'],
  ['saida', 'Suba a escada'],
] as const;

/** A história do Wumboss, o objetivo e os controles. */
export function cartaoDaHistoria(arte: Arte, acoes: readonly Acao[]): Cartao {
  const passos = MISSAO.map(([sprite, texto]) =>
    criar('li', '', figura(arte.quadros(sprite)), texto),
  );
  const [controles, nota] = comoJogar();
  return {
    id: 'historia',
    titulo: 'Você caiu no buraco',
    corpo: [
      criar('div', 'historia', ...HISTORIA.map((paragrafo) => criar('p', '', paragrafo))),
      ...controles,
      criar('ol', 'missao', ...passos),
      nota,
    ],
    acoes,
  };
}

/** As listas de controles, e o conselho que vai no pé do cartão. */
export function comoJogar(): [controles: HTMLElement[], nota: HTMLElement] {
  const mouse = 'Com o mouse, clique em uma casa para andar e em um inimigo para atacar. ';
  const conselho = 'Nada se mexe enquanto você pensa, e fugir também é jogar bem.';
  const controles = [
    listar('para-teclas', CONTROLES),
    listar('para-manete', NO_CONTROLE),
    listar('para-dedo', COM_O_DEDO),
  ];
  return [controles, criar('p', 'nota rodape', criar('span', 'para-teclas', mouse), conselho)];
}

/** A `classe` diz ao CSS para quem é a lista: só aparece a do jeito como se está jogando. */
function listar(classe: string, explicacoes: readonly Explicacao[]): HTMLElement {
  const linhas = explicacoes.flatMap(([oQueFaz, ...teclas]) => [
    criar('dt', '', ...teclas.map(tecla)),
    criar('dd', '', oQueFaz),
  ]);
  return criar('dl', `controles ${classe}`, ...linhas);
}
