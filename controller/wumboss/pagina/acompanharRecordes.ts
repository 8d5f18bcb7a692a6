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
    const opcoes = opcoesDe(ajustes);
    const turnos = recordeAnterior(opcoes, recordes);
    if (elogio || turnos === undefined) return elogio;
    const onde = opcoes.aventura ? 'aventura' : 'caverna';
    return `Seu recorde nesta ${onde}: ${turnos} ${turnos === 1 ? 'turno' : 'turnos'}.`;
  });
}

/** Anota uma partida que acabou, se ela vale. Se foi recorde, diz isso no diário e devolve a frase. */
export function anotarResultado(
  partida: Partida,
  opcoes: OpcoesDaPartida,
  recordes: Recordes,
): string | undefined {
  if (partida.ajudas.size > 0 || !temPlacar(opcoes)) return undefined;
  let elogio: string | undefined;
  try {
    const tipo = { ...opcoes, mapa: opcoes.aventura?.id };
    const { recorde, recordeDaSemente } = recordes.registrar(tipo, partida);
    if (recorde) elogio = 'Novo recorde: esta é a sua vitória mais rápida!';
    else if (recordeDaSemente) elogio = 'Esta é a sua vitória mais rápida nesta caverna!';
  } catch (erro) {
    if (!(erro instanceof ErroDeSalvamento)) throw erro;
    partida.publicar('avisou', { texto: `O resultado não entrou nos recordes. ${erro.message}` });
  }
  if (elogio) partida.publicar('avisou', { texto: elogio });
  return elogio;
}

/** O que veio de um arquivo pode ter sido escrito para ser vencido em um turno. */
function temPlacar({ sala, aventura }: OpcoesDaPartida): boolean {
  return aventura ? aventura.id !== undefined : !sala;
}

/** As salas de uma aventura são as mesmas em toda semente. */
function recordeAnterior(opcoes: OpcoesDaPartida, recordes: Recordes): number | undefined {
  if (!temPlacar(opcoes)) return undefined;
  if (!opcoes.aventura) return recordes.melhorNaSemente(opcoes);
  return recordes.placar({ ...opcoes, mapa: opcoes.aventura.id }).melhor?.turnos;
}
