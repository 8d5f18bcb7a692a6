import type { Container } from 'inversify';
import type { Situacao } from '../../model/nucleo/Jogo';
import type { OpcoesDaPartida } from '../../model/wumboss/OpcoesDaPartida';
import { jogarAteOFim, type Robo } from '../../model/wumboss/robos/Robo';
import { RoboEsperto } from '../../model/wumboss/robos/RoboEsperto';
import { RoboIngenuo } from '../../model/wumboss/robos/RoboIngenuo';
import { semDesfazer } from '../../src/wumboss/extensoes/desfazer';
import { MesaSemTela } from '../../src/wumboss/MesaSemTela';

/** Os robôs, pelo nome que têm em `wumboss simular --robo`. */
export const ROBOS: ReadonlyMap<string, new () => Robo> = new Map<string, new () => Robo>([
  ['esperto', RoboEsperto],
  ['ingenuo', RoboIngenuo],
]);

/** Como foi a partida de um robô. */
export interface Simulacao {
  /** A semente da caverna. */
  readonly semente: string;
  /** O resultado. Fica em `jogando` quando o robô desiste. */
  readonly situacao: Situacao;
  /** Quantos turnos ela durou. */
  readonly turno: number;
  /** A vida que sobrou ao herói. */
  readonly vida: number;
  /** Quem derrotou o herói, se alguém derrotou. */
  readonly algoz?: string;
  /** Tudo o que o robô digitou. */
  readonly comandos: readonly string[];
}

/** Põe um robô para jogar uma partida inteira, sem tela, pelo mesmo controle que atende as pessoas. */
export function simular(raiz: Container, opcoes: OpcoesDaPartida, robo: Robo): Simulacao {
  const mesa = new MesaSemTela(raiz, opcoes, semDesfazer);
  const { jogo } = mesa.partida;
  mesa.comecar();
  const comandos = jogarAteOFim(robo, jogo, (texto) => mesa.enviar(texto));
  const { vida, algoz } = jogo.heroi;
  const { situacao, turno } = jogo;
  return { semente: opcoes.semente, situacao, turno, vida, ...(algoz && { algoz }), comandos };
}
