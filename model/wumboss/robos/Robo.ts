import { escreverComando, type Comando } from '../../nucleo/Comando';
import type { Submundo } from '../Submundo';

/** Depois de tantos turnos sem vencer nem perder, um robô desiste. */
export const LIMITE_DE_TURNOS = 3000;
/** Ele também desiste depois de tantas vezes seguidas sem gastar um turno, nem em conversa. */
const LIMITE_SEM_AVANCAR = 20;

/** Um jogador automático. Ele só olha o jogo: para agir, dá comandos, como qualquer pessoa. */
export interface Robo {
  /** Os próximos comandos, para cumprir em ordem. Uma lista vazia é a desistência. */
  proximosComandos(jogo: Submundo): Comando[];
}

/**
 * Deixa um robô jogar até o fim, ou até desistir, e devolve o texto dos comandos que ele deu.
 *
 * @param robo - Quem joga.
 * @param jogo - O jogo que ele olha.
 * @param enviar - Por onde os comandos chegam a esse jogo.
 */
export function jogarAteOFim(
  robo: Robo,
  jogo: Submundo,
  enviar: (texto: string) => void,
): string[] {
  const textos: string[] = [];
  const continua = (): boolean => jogo.situacao === 'jogando' && jogo.turno < LIMITE_DE_TURNOS;
  for (let semAvancar = 0; continua() && semAvancar < LIMITE_SEM_AVANCAR;) {
    const turno = jogo.turno;
    const comandos = robo.proximosComandos(jogo);
    if (comandos.length === 0) break;
    for (const texto of comandos.map(escreverComando)) {
      if (!continua()) break;
      enviar(texto);
      textos.push(texto);
    }
    semAvancar = jogo.turno === turno ? semAvancar + 1 : 0;
  }
  return textos;
}
