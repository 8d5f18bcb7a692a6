import { FORMATO_DOS_AJUSTES } from '../../controller/espaco/formatoDosAjustes';
import { opcoesDoEspaco } from '../../controller/espaco/opcoesDoEspaco';
import { VERBOS_DO_ESPACO } from '../../controller/espaco/verbosDoEspaco';
import type { Ajustes } from '../../model/espaco/Ajustes';
import { Computador } from '../../model/espaco/computador/Computador';
import { NIVEIS } from '../../model/espaco/computador/niveis';
import { Espaco } from '../../model/espaco/Espaco';
import { Sorteio } from '../../model/nucleo/Sorteio';
import { espacoEmTexto } from '../../view/espaco/texto/espacoEmTexto';
import type { Cartucho } from '../fliperama/Cartucho';
import { ELENCO } from './elenco';

/** Gatos no Espaço, pronto para a página e para o terminal. */
export const cartucho: Cartucho<Espaco, Ajustes> = {
  id: 'espaco',
  nome: 'Gatos no Espaço',
  jogadores: 2,
  opcoes: opcoesDoEspaco(ELENCO),
  verbos: VERBOS_DO_ESPACO,
  formato: FORMATO_DOS_AJUSTES,
  criar({ semente, escolhas, mapa }) {
    const nivel = Object.entries(NIVEIS).find(([id]) => id === escolhas.rival)?.[1];
    const computador = nivel && new Computador(nivel, new Sorteio(semente));
    const gatos = [escolhas.gato1, escolhas.gato2];
    return new Espaco(ELENCO, { ajustes: mapa, gatos, computador });
  },
  desenhar: espacoEmTexto,
};
