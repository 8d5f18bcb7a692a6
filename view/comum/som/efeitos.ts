import { melodia, type Nota } from './Nota';

/** Os efeitos sonoros do Submundo. Mude um número e ouça a diferença. */
export const EFEITOS = {
  passo: [{ hertz: 110, duracao: 0.04, volume: 0.25, ruido: 2 }],
  golpe: [
    { hertz: 320, duracao: 0.07, volume: 0.6, ruido: 6 },
    { hertz: 170, duracao: 0.1, deslize: -2 },
  ],
  flechada: [
    { hertz: 760, duracao: 0.11, volume: 0.5, deslize: -8, ruido: 0.6 },
    { hertz: 170, duracao: 0.08, inicio: 0.1, ruido: 2 },
  ],
  semDano: [
    { hertz: 1180, duracao: 0.12, volume: 0.3, onda: 'seno' },
    { hertz: 1570, duracao: 0.08, volume: 0.2, onda: 'seno' },
  ],
  dor: [{ hertz: 210, duracao: 0.18, inicio: 0.07, onda: 'serra', volume: 0.7, deslize: -1.2 }],
  dorDeAliado: [{ hertz: 440, duracao: 0.12, inicio: 0.07, volume: 0.45, deslize: -1.5 }],
  luto: melodia([440, 415, 330], 0.14, 0.5),
  fala: melodia([392, 466, 415], 0.035, 0.25),
  paz: melodia([523, 659, 784], 0.08, 0.45),
  queda: [{ hertz: 330, duracao: 0.25, inicio: 0.08, volume: 0.7, deslize: -2, ruido: 0.8 }],
  alerta: melodia([587, 784], 0.04, 0.3),
  ameaca: melodia([622, 466, 622], 0.07, 0.5),
  rugido: [
    { hertz: 92, duracao: 0.7, onda: 'serra', deslize: -0.08, ruido: 0.9 },
    { hertz: 139, duracao: 0.5, onda: 'serra', volume: 0.5, deslize: -0.1, ruido: 0.4 },
  ],
  pedras: [0.12, 0.2, 0.3].map((inicio) => ({ hertz: 70, duracao: 0.22, inicio, ruido: 9 })),
  item: melodia([659, 880, 1109], 0.055, 0.5),
  cura: melodia([392, 494, 587, 784], 0.06, 0.5),
  equipar: [
    { hertz: 500, duracao: 0.06, volume: 0.4, ruido: 4 },
    { hertz: 990, duracao: 0.14, inicio: 0.04, volume: 0.35 },
  ],
  gole: [0, 0.1, 0.2].map((inicio) => ({ hertz: 240, duracao: 0.07, inicio, deslize: 6 })),
  porta: [
    { hertz: 130, duracao: 0.16, onda: 'serra', volume: 0.3, deslize: 0.8 },
    { hertz: 82, duracao: 0.16, inicio: 0.14, ruido: 1.5 },
  ],
  recusa: [{ hertz: 131, duracao: 0.07, volume: 0.5 }],
  desfazer: [{ hertz: 520, duracao: 0.1, volume: 0.35, onda: 'seno', deslize: -4 }],
  vitoria: melodia([392, 523, 659, 587, 659, 784, 1047], 0.13),
  derrota: melodia([330, 311, 262, 247, 165], 0.22),
} satisfies Record<string, readonly Nota[]>;
