import { melodia, type Nota } from '../../comum/som/Nota';
import type { Musica } from '../../comum/som/Som';

/** Os efeitos sonoros de Gatos no Espaço. Lá fora não há som, mas aqui há. */
export const SONS = {
  tiroGrave: [{ hertz: 740, duracao: 0.12, volume: 0.45, onda: 'serra', deslize: -8 }],
  tiroAgudo: [{ hertz: 990, duracao: 0.12, volume: 0.45, onda: 'serra', deslize: -11 }],
  motor: [{ hertz: 62, duracao: 0.2, volume: 0.3, ruido: 12 }],
  estalo: [{ hertz: 260, duracao: 0.07, volume: 0.35, ruido: 5 }],
  explosao: [
    { hertz: 90, duracao: 0.8, ruido: 14 },
    { hertz: 150, duracao: 0.45, onda: 'seno', deslize: -0.5 },
  ],
  preparo: melodia([440, 440], 0.3, 0.35),
  largada: [{ hertz: 880, duracao: 0.3, volume: 0.45 }],
} satisfies Record<string, readonly Nota[]>;

const miados = new Map<number, readonly Nota[]>();

/** Um miado: a voz sobe no "mi" e desce no "au". */
export function miado(voz: number): readonly Nota[] {
  const notas = miados.get(voz) ?? [
    { hertz: voz, duracao: 0.16, volume: 0.35, onda: 'serra', deslize: voz / 200 },
    {
      hertz: voz * 1.3,
      duracao: 0.36,
      inicio: 0.1,
      volume: 0.4,
      onda: 'serra',
      deslize: -voz / 350,
    },
  ];
  miados.set(voz, notas);
  return notas;
}

const COLCHEIA = 0.2;

/** Cada número é uma colcheia, em semitons acima do lá; um ponto é uma pausa. */
function voz(partitura: string, la: number, timbre: Omit<Nota, 'hertz'>): Nota[] {
  return partitura.split(/[ |]+/).flatMap((semitons, i) => {
    if (semitons === '.') return [];
    return { ...timbre, hertz: la * 2 ** (Number(semitons) / 12), inicio: i * COLCHEIA };
  });
}

/** "Baião em gravidade zero": oito compassos, com o baixo no 3 + 3 + 2 da zabumba. */
export const MUSICA: Musica = {
  segundos: 64 * COLCHEIA,
  notas: [
    ...voz(
      '0 . 4 7 . 10 9 7 | 9 . 7 4 . . 6 7 | 10 . 9 7 . 5 2 5 | 4 . . 0 . . . . | ' +
        '5 . 9 12 . 14 12 9 | 10 . 14 10 . 7 5 2 | 4 7 6 4 . 2 -2 2 | 0 . . 0 . . . .',
      440,
      { duracao: 0.3, volume: 0.2 },
    ),
    ...voz(
      '0 . . 7 . . 12 . | 0 . . 7 . . 12 . | -2 . . 5 . . 10 . | 0 . . 7 . . 4 . | ' +
        '5 . . 9 . . 12 . | -2 . . 5 . . 10 . | 7 . . 2 . . -2 . | 0 . . 7 . . 0 .',
      110,
      { duracao: 0.34, volume: 0.35 },
    ),
    ...voz('. . 0 . . . 0 0 '.repeat(8).trim(), 1400, { duracao: 0.03, volume: 0.07, ruido: 8 }),
  ],
};
