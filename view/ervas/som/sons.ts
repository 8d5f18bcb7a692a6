import { melodia, type Nota } from '../../comum/som/Nota';

/** Os efeitos sonoros do jardim. */
export const SONS = {
  passo: [{ hertz: 150, duracao: 0.04, volume: 0.2, ruido: 3 }],
  folhas: [{ hertz: 420, duracao: 0.09, volume: 0.25, ruido: 9 }],
  /** Marca o ritmo das nuvens, para quem quiser atravessar de ouvido. */
  tique: [{ hertz: 196, duracao: 0.05, volume: 0.14, onda: 'seno' }],
  soltou: [{ hertz: 110, duracao: 0.4, inicio: 0.12, onda: 'serra', volume: 0.5, deslize: 0.6 }],
  trancado: melodia([165, 147], 0.05, 0.4),
  abriu: melodia([523, 659, 784, 1047, 1319], 0.08, 0.5),
  tosse: [0, 0.16].map((inicio) => ({ hertz: 190, duracao: 0.12, inicio, ruido: 5, deslize: -2 })),
} satisfies Record<string, readonly Nota[]>;

/** O som de colher, do mais grave ao mais agudo: ele sobe conforme o cesto enche. */
export const COLHEITAS = [392, 440, 523, 587, 659, 784].map((hertz) =>
  melodia([hertz, hertz * 1.5], 0.055, 0.45),
);
