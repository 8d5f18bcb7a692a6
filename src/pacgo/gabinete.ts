import { botoesDeMover, SETAS, WASD } from '../../controller/fliperama/Botao';
import type { PacGo } from '../../model/pacgo/PacGo';
import { apresentacao } from '../../view/pacgo/paineis/apresentacao';
import { CenaDoPacGo } from '../../view/pacgo/cena/CenaDoPacGo';
import { gabineteEmTempoReal } from '../fliperama/gabineteEmTempoReal';
import { cartucho } from './cartucho';

/** O PacGo na página. */
export const gabinete = gabineteEmTempoReal<PacGo>({
  ...apresentacao,
  cartucho,
  ordem: 25,
  sprites: import.meta.glob('../../data/sprites/pacgo/*.txt', {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
  observadores: [CenaDoPacGo],
  botoes: ({ jogadores }) =>
    jogadores === '2'
      ? [
          ...botoesDeMover([SETAS], { nome: 'Capivara' }),
          ...botoesDeMover([WASD], { nome: 'Tatu', jogador: 2 }),
        ]
      : botoesDeMover(),
  recorde: { unidade: ['ponto', 'pontos'], melhor: 'maior', medir: (jogo) => jogo.pontos },
});
