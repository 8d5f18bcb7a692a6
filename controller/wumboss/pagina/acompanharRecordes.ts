import { ErroDeSalvamento } from '../../../model/nucleo/erros/ErroDeSalvamento';
import type { Partida } from '../../../model/nucleo/Partida';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import type { Origem } from '../../../model/wumboss/retratos/Origem';
import { ORDEM } from '../../pagina/ordem';
import type { Recordes, TipoDePartida } from '../../pagina/Recordes';
import { opcoesDe } from '../ajustes';
import { escreverLance } from '../salvamento/JogoSalvo';
import { somar } from '../salvamento/selo';
import type { MesaDoSubmundo, PaginaDoSubmundo } from './PaginaDoSubmundo';

/** Anota o resultado de cada partida, e o comenta nos cartões da pausa e do fim. */
export function acompanharRecordes<M extends MesaDoSubmundo>(
  pagina: PaginaDoSubmundo<M>,
  recordes: Recordes,
  origemDe: (mesa: M) => Origem,
): void {
  const identificar = (mesa: M): string => origemDe(mesa).identificar(sugerirId(mesa));
  let elogio: string | undefined;
  pagina.observar('encerrou', () => (elogio = undefined));
  // O id tem de existir antes de o salvamento automático começar, para ir junto com a partida.
  pagina.observar('chegou', (mesa) => {
    if (pagina.emJogo) identificar(mesa);
  });
  pagina.observar('comecou', (mesa) => {
    const { partida } = mesa;
    const [opcoes, id] = [opcoesDe(mesa.ajustes), identificar(mesa)];
    let perdida = partida.jogo.situacao === 'derrota';
    partida.observar('terminou', ({ situacao }) => {
      perdida = situacao === 'derrota';
      elogio = anotarResultado(partida, opcoes, recordes, id);
    });
    partida.observar('restaurou', () => {
      if (perdida) gravar(partida, () => recordes.anularDerrota(tipoDe(opcoes), id));
      perdida = false;
    });
  });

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
  id: string,
): string | undefined {
  if (partida.ajudas.size > 0 || !temPlacar(opcoes)) return undefined;
  let elogio: string | undefined;
  gravar(partida, () => {
    const { recorde, recordeDaSemente } = recordes.registrar(tipoDe(opcoes), partida, id);
    if (recorde) elogio = 'Novo recorde: esta é a sua vitória mais rápida!';
    else if (recordeDaSemente) elogio = 'Esta é a sua vitória mais rápida nesta caverna!';
  });
  if (elogio) partida.publicar('avisou', { texto: elogio });
  return elogio;
}

/** Um jogo salvo que não traz um id, como os do terminal, é reconhecido pelo que já foi jogado. */
function sugerirId({ ajustes, partida: { historico } }: MesaDoSubmundo): string {
  if (historico.length === 0)
    return Math.random().toString(36).slice(2, 10) + Date.now().toString(36);
  return somar([ajustes.semente, ...historico.map(escreverLance)].join());
}

function gravar(partida: Partida, tarefa: () => void): void {
  try {
    tarefa();
  } catch (erro) {
    if (!(erro instanceof ErroDeSalvamento)) throw erro;
    partida.publicar('avisou', { texto: `O resultado não entrou nos recordes. ${erro.message}` });
  }
}

function tipoDe(opcoes: OpcoesDaPartida): OpcoesDaPartida & TipoDePartida {
  return { ...opcoes, mapa: opcoes.aventura?.id };
}

/** O que veio de um arquivo pode ter sido escrito para ser vencido em um turno. */
function temPlacar({ sala, aventura }: OpcoesDaPartida): boolean {
  return aventura ? aventura.id !== undefined : !sala;
}

/** As salas de uma aventura são as mesmas em toda semente. */
function recordeAnterior(opcoes: OpcoesDaPartida, recordes: Recordes): number | undefined {
  if (!temPlacar(opcoes)) return undefined;
  if (!opcoes.aventura) return recordes.melhorNaSemente(opcoes);
  return recordes.placar(tipoDe(opcoes)).melhor?.turnos;
}
