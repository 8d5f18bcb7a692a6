import { ErroDoJogo } from '../../nucleo/erros/ErroDoJogo';
import type { PartidaDoSubmundo } from '../Submundo';
import { LinhaDoTempo, TURNOS_LEMBRADOS } from './LinhaDoTempo';
import { mesmoEstado } from './Retratista';

/** Aumente este número sempre que os mesmos comandos passarem a dar outro jogo. */
export const VERSAO_DAS_REGRAS = 1;

/**
 * Joga o histórico de uma partida em outra, recém-começada. Se as duas terminam exatamente iguais,
 * devolve a linha do tempo dos últimos turnos; se não, as regras ou as salas mudaram desde então.
 */
export function refazer(
  original: PartidaDoSubmundo,
  comecarDeNovo: () => PartidaDoSubmundo,
): LinhaDoTempo | undefined {
  try {
    const nova = comecarDeNovo();
    let linha: LinhaDoTempo | undefined;
    for (const { turno, comando } of original.historico) {
      if (turno >= original.jogo.turno - TURNOS_LEMBRADOS) linha ??= new LinhaDoTempo(nova);
      if (nova.jogo.turno !== turno || !nova.executar(comando)) return undefined;
    }
    const iguais =
      nova.historico.length === original.historico.length && mesmoEstado(nova.jogo, original.jogo);
    return iguais ? (linha ?? new LinhaDoTempo(nova)) : undefined;
  } catch (erro) {
    if (erro instanceof ErroDoJogo) return undefined;
    throw erro;
  }
}
