import { FORMATO_DOS_AJUSTES } from '../../controller/espaco/formatoDosAjustes';
import { VERBOS_DO_ESPACO } from '../../controller/espaco/verbosDoEspaco';
import type { Ajustes } from '../../model/espaco/Ajustes';
import { Computador } from '../../model/espaco/computador/Computador';
import { NIVEIS } from '../../model/espaco/computador/niveis';
import { Espaco } from '../../model/espaco/Espaco';
import { Sorteio } from '../../model/nucleo/Sorteio';
import { espacoEmTexto } from '../../view/espaco/texto/espacoEmTexto';
import type { Cartucho } from '../fliperama/Cartucho';
import { ELENCO } from './elenco';

const niveis = Object.entries(NIVEIS);

/** Gatos no Espaço, pronto para a página e para o terminal. */
export const cartucho: Cartucho<Espaco, Ajustes> = {
  id: 'espaco',
  nome: 'Gatos no Espaço',
  jogadores: 2,
  opcoes: [
    {
      id: 'rival',
      nome: 'Rival',
      valores: [
        { id: 'pessoa', nome: 'Outra pessoa' },
        ...niveis.map(([id, { nome }]) => ({ id, nome: `Computador ${nome}` })),
      ],
    },
    ...[1, 2].map((jogador) => ({
      id: `gato${jogador}`,
      nome: `Gato do jogador ${jogador}`,
      valores: ELENCO.gatos.map(({ ficha }) => ficha),
      padrao: ELENCO.gatoDe(jogador).tipo,
      oculta: true,
    })),
  ],
  verbos: VERBOS_DO_ESPACO,
  formato: FORMATO_DOS_AJUSTES,
  criar({ semente, escolhas, mapa }) {
    const nivel = niveis.find(([id]) => id === escolhas.rival)?.[1];
    const computador = nivel && new Computador(nivel, new Sorteio(semente));
    return new Espaco(ELENCO, {
      ajustes: mapa,
      gatos: [escolhas.gato1, escolhas.gato2],
      computador,
    });
  },
  desenhar: espacoEmTexto,
};
