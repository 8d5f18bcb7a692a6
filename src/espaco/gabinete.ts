import { botoesDoEspaco } from '../../controller/espaco/botoesDoEspaco';
import type { Botao } from '../../controller/fliperama/Botao';
import type { Escolhas } from '../../controller/fliperama/OpcaoDoJogo';
import type { Espaco } from '../../model/espaco/Espaco';
import { apresentacao } from '../../view/espaco/paineis/apresentacao';
import { cartaoDosGatos } from '../../view/espaco/paineis/cartaoDosGatos';
import { CenaDoEspaco } from '../../view/espaco/cena/CenaDoEspaco';
import { Narrador } from '../../view/espaco/cena/Narrador';
import { MUSICA } from '../../view/espaco/som/sons';
import { gabineteEmTempoReal } from '../fliperama/gabineteEmTempoReal';
import { cartucho } from './cartucho';
import { ELENCO } from './elenco';

const botoes = ({ rival }: Escolhas): Botao[] => botoesDoEspaco(rival === 'pessoa' ? 2 : 1);

/** Gatos no Espaço na página. */
export const gabinete = gabineteEmTempoReal<Espaco>({
  ...apresentacao,
  cartucho,
  ordem: 40,
  sprites: import.meta.glob('../../data/sprites/espaco/*.txt', {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
  observadores: [CenaDoEspaco, Narrador],
  botoes,
  musica: MUSICA,
  padroes: { rival: 'manso' },
  recorde: {
    unidade: ['segundo', 'segundos'],
    simbolo: 's',
    melhor: 'menor',
    medir: ({ situacao, segundos }) => (situacao === 'vitoria' ? segundos : undefined),
  },
  preparar: (arte, escolhas, voltar, comecar) =>
    cartaoDosGatos(arte, {
      gatos: ELENCO.gatos,
      marcados: [escolhas.gato1, escolhas.gato2],
      botoes: botoes(escolhas),
      voltar,
      decolar: (gato1, gato2) => comecar({ gato1, gato2 }),
    }),
});
