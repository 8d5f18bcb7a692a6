import { ErroDeSalvamento } from '../../../model/nucleo/erros/ErroDeSalvamento';
import type { Partida } from '../../../model/nucleo/Partida';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import { ORDEM } from '../../pagina/ordem';
import type { Recordes } from '../../pagina/Recordes';
import { opcoesDe } from '../ajustes';
import type { MesaDoSubmundo, PaginaDoSubmundo } from './PaginaDoSubmundo';

/** Anota o resultado de cada partida, e o comenta nos cartões da pausa e do fim. */
export function acompanharRecordes<M extends MesaDoSubmundo>(
  pagina: PaginaDoSubmundo<M>,
  recordes: Recordes,
): void {
  let elogio: string | undefined;
  pagina.observar('encerrou', () => (elogio = undefined));
  pagina.observar('comecou', ({ partida, ajustes }) =>
    partida.observar('terminou', () => {
      elogio = anotarResultado(partida, opcoesDe(ajustes), recordes);
    }),
  );

  pagina.menus.oferecer(['pausa', 'fim'], ORDEM.recorde, ({ ajustes, partida: { ajudas } }) => {
    if (ajudas.size > 0) {
      return `Partida com ajuda (${new Intl.ListFormat('pt-BR').format(ajudas)}): não vale recorde.`;
    }
    const turnos = ajustes.mapa ? undefined : recordes.melhorNaSemente(opcoesDe(ajustes));
    if (elogio || turnos === undefined) return elogio;
    return `Seu recorde nesta caverna: ${turnos} ${turnos === 1 ? 'turno' : 'turnos'}.`;
  });
}

/** Anota uma partida que acabou, se ela vale. Se foi recorde, diz isso no diário e devolve a frase. */
export function anotarResultado(
  partida: Partida,
  opcoes: OpcoesDaPartida,
  recordes: Recordes,
): string | undefined {
  if (partida.ajudas.size > 0 || opcoes.sala) return undefined;
  let elogio: string | undefined;
  try {
    const { recorde, recordeDaSemente } = recordes.registrar(opcoes, partida);
    if (recorde) elogio = 'Novo recorde: esta é a sua vitória mais rápida!';
    else if (recordeDaSemente) elogio = 'Esta é a sua vitória mais rápida nesta caverna!';
  } catch (erro) {
    if (!(erro instanceof ErroDeSalvamento)) throw erro;
    partida.publicar('avisou', { texto: `O resultado não entrou nos recordes. ${erro.message}` });
  }
  if (elogio) partida.publicar('avisou', { texto: elogio });
  return elogio;
}
