import { escreverComando } from '../../../model/nucleo/Comando';
import type { Lance } from '../../../model/nucleo/Partida';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import type { Comeco } from '../../../model/wumboss/retratos/Origem';
import type { Retrato } from '../../../model/wumboss/retratos/Retrato';
import { selar } from './selo';

/** O que distingue um jogo salvo de qualquer outro JSON. */
export const FORMATO = 'wumboss-jogo-salvo';
/** A versão do formato. Ao aumentá-la, escreva a migração da anterior. */
export const VERSAO = 3;

/** O conteúdo de um jogo salvo. */
export interface JogoSalvo extends Retrato, Comeco {
  /** Como a partida começou. */
  readonly opcoes: OpcoesDaPartida;
  /** As ajudas usadas. */
  readonly ajudas: readonly string[];
  /** Os comandos aceitos, cada um depois do seu turno: `"12 mover norte"`. Os avulsos levam `!`. */
  readonly historico: readonly string[];
}

/** O texto do arquivo. */
export function escreverJogoSalvo(salvo: JogoSalvo): string {
  return `${JSON.stringify(selar({ formato: FORMATO, versao: VERSAO, ...salvo }))}\n`;
}

/** Um lance, como aparece no histórico salvo. */
export function escreverLance({ turno, comando, avulso }: Lance): string {
  return `${turno}${avulso ? '!' : ''} ${escreverComando(comando)}`;
}

/** O contrário de {@link escreverLance}. */
export function lerLance(texto: string): Lance {
  const [turno = '', verbo = '', ...palavras] = texto.split(' ');
  const argumentos = palavras.map((uma) => (/^(0|[1-9]\d{0,8})$/.test(uma) ? Number(uma) : uma));
  const lance = { turno: parseInt(turno), comando: { jogador: 1, verbo, argumentos } };
  return turno.endsWith('!') ? { ...lance, avulso: true } : lance;
}
