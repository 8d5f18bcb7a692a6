import { botoesDeMover, SETAS, WASD } from '../../controller/fliperama/Botao';
import type { Cobrinha } from '../../model/cobrinha/Cobrinha';
import { apresentacao } from '../../view/cobrinha/paineis/apresentacao';
import { CenaDaCobrinha } from '../../view/cobrinha/cena/CenaDaCobrinha';
import { gabineteEmTempoReal } from '../fliperama/gabineteEmTempoReal';
import { cartucho } from './cartucho';

/** A Cobrinha na página. */
export const gabinete = gabineteEmTempoReal<Cobrinha>({
  ...apresentacao,
  cartucho,
  ordem: 10,
  sprites: import.meta.glob('../../data/sprites/cobrinha/*.txt', {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
  observadores: [CenaDaCobrinha],
  botoes: () => botoesDeMover([SETAS, WASD], { nome: 'Virar' }),
  recorde: { unidade: ['ponto', 'pontos'], melhor: 'maior', medir: ({ pontos }) => pontos },
});
