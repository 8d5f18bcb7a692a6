import type { Aventura } from '../../model/wumboss/Aventura';
import type { OpcoesDaPartida } from '../../model/wumboss/OpcoesDaPartida';
import type { Planta } from '../../model/wumboss/Planta';
import type { Ajustes } from '../fliperama/Ajustes';

/** O que o Wumboss lê de um arquivo: uma sala, ou uma aventura inteira. */
export type MapaDoSubmundo = Planta | Aventura;

/** Diz qual das duas coisas um mapa é. */
export function ehAventura(mapa: MapaDoSubmundo): mapa is Aventura {
  return 'salas' in mapa;
}

/** Os ajustes de uma mesa do Wumboss, com os nomes que as regras e os jogos salvos usam. */
export function opcoesDe({ semente, escolhas, mapa }: Ajustes): OpcoesDaPartida {
  const { modo = 'classico', heroi, dificuldade } = escolhas;
  const lido = mapa as MapaDoSubmundo | undefined;
  return {
    semente,
    modo,
    ...(heroi !== undefined && { heroi }),
    ...(dificuldade !== undefined && { dificuldade }),
    ...(lido && (ehAventura(lido) ? { aventura: lido } : { sala: lido })),
  };
}

/** O caminho inverso de {@link opcoesDe}. */
export function ajustesDe(opcoes: OpcoesDaPartida): Ajustes<MapaDoSubmundo> {
  const { semente, modo, heroi, dificuldade, sala, aventura } = opcoes;
  const escolhas = {
    modo,
    ...(heroi !== undefined && { heroi }),
    ...(dificuldade !== undefined && { dificuldade }),
    ...(aventura?.id !== undefined && { aventura: aventura.id }),
  };
  const pronto = aventura?.id !== undefined && { mapaPronto: true };
  return { semente, escolhas, mapa: aventura ?? sala, ...pronto };
}
