import { melodia, type Nota } from '../../comum/som/Nota';

/** Os efeitos sonoros do PacGo. */
export const SONS = {
  guloseima: melodia([784, 988, 1175], 0.05, 0.45),
  poder: melodia([262, 330, 392, 523, 659, 784], 0.05, 0.5),
  pisca: [{ hertz: 880, duracao: 0.07, volume: 0.3, onda: 'seno' }],
  calma: melodia([523, 392, 262], 0.07, 0.4),
  mordida: [
    { hertz: 200, duracao: 0.08, volume: 0.6, ruido: 5 },
    { hertz: 520, duracao: 0.2, inicio: 0.05, volume: 0.5, deslize: 6 },
  ],
  uivo: [{ hertz: 300, duracao: 0.45, volume: 0.35, onda: 'seno', deslize: 0.8 }],
  galope: [0, 0.08, 0.22, 0.3].map((inicio) => ({ hertz: 150, duracao: 0.05, inicio, ruido: 3 })),
  tombo: [{ hertz: 420, duracao: 0.5, onda: 'serra', volume: 0.5, deslize: -1.3 }],
} satisfies Record<string, readonly Nota[]>;

/** As pastilhas se revezam nestas notas: um corredor inteiro vira uma melodia. */
export const BOCADOS: readonly (readonly Nota[])[] = [392, 494, 587, 698, 587, 494].map((hertz) => [
  { hertz, duracao: 0.06, volume: 0.25 },
]);
