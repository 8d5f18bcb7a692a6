/** Os números que fazem uma expedição mais leve ou mais dura. Os das criaturas nunca mudam. */
export interface Dificuldade {
  /** O que se escreve em `--dificuldade` e no endereço da página. */
  readonly id: string;
  /** O nome que aparece na tela. */
  readonly nome: string;
  /** Quantas salas a caverna tem, contando a do chefe. */
  readonly salas: number;
  /** Por quantas portas, no mínimo, se passa até chegar ao chefe. */
  readonly portasAteOChefe: number;
  /** Há um inimigo para cada tantas casas de chão. */
  readonly casasPorInimigo: number;
  /** O máximo de inimigos em uma sala, por maior que ela seja. */
  readonly inimigosPorSala: number;
  /** Há um poço ou uma poça de veneno para cada tantas casas de chão. */
  readonly casasPorPerigo: number;
  /** Quantas salas, no máximo, têm um lago ou um riacho de veneno. */
  readonly salasAlagadas: number;
  /** Quantos cogumelos são espalhados, fora os que saem nos sorteios. */
  readonly cogumelos: number;
}

/** As dificuldades, da mais leve à mais dura. */
export const DIFICULDADES: readonly Dificuldade[] = [
  {
    id: 'facil',
    nome: 'Fácil',
    salas: 8,
    portasAteOChefe: 3,
    casasPorInimigo: 70,
    inimigosPorSala: 2,
    casasPorPerigo: 250,
    salasAlagadas: 1,
    cogumelos: 11,
  },
  {
    id: 'normal',
    nome: 'Normal',
    salas: 11,
    portasAteOChefe: 3,
    casasPorInimigo: 54,
    inimigosPorSala: 3,
    casasPorPerigo: 160,
    salasAlagadas: 1,
    cogumelos: 12,
  },
  {
    id: 'dificil',
    nome: 'Difícil',
    salas: 14,
    portasAteOChefe: 4,
    casasPorInimigo: 38,
    inimigosPorSala: 5,
    casasPorPerigo: 100,
    salasAlagadas: 2,
    cogumelos: 10,
  },
];
