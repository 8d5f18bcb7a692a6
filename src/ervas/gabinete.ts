import { botoesDeMover, SETAS, WASD } from '../../controller/fliperama/Botao';
import type { ErvasEPeste } from '../../model/ervas/ErvasEPeste';
import { apresentacao } from '../../view/ervas/paineis/apresentacao';
import { CenaDoJardim } from '../../view/ervas/cena/CenaDoJardim';
import { gabineteEmTempoReal } from '../fliperama/gabineteEmTempoReal';
import { cartucho } from './cartucho';

/** Ervas e Peste na página. */
export const gabinete = gabineteEmTempoReal<ErvasEPeste>({
  ...apresentacao,
  cartucho,
  ordem: 3,
  sprites: import.meta.glob('../../data/sprites/ervas/*.txt', {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
  observadores: [CenaDoJardim],
  botoes: () => botoesDeMover([SETAS, WASD], { repete: true }),
  // A curandeira só anda quando alguém manda: não há para que se preparar.
  contagem: false,
  fases: 'fase',
  recorde: {
    unidade: ['passo', 'passos'],
    melhor: 'menor',
    medir: ({ situacao, movimentos }) => (situacao === 'vitoria' ? movimentos : undefined),
  },
});
