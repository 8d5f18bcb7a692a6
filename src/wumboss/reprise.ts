import { ContainerModule, type Container } from 'inversify';
import { lerLance } from '../../controller/wumboss/salvamento/JogoSalvo';
import { escreverComando } from '../../model/nucleo/Comando';
import { ErroDeSalvamento } from '../../model/nucleo/erros/ErroDeSalvamento';
import { Partida } from '../../model/nucleo/Partida';
import type { OpcoesDaPartida } from '../../model/wumboss/OpcoesDaPartida';
import { repetir, VERSAO_DAS_REGRAS } from '../../model/wumboss/retratos/Origem';
import { estaComo } from '../../model/wumboss/retratos/Retratista';
import type { Submundo } from '../../model/wumboss/Submundo';
import type { Mesa } from '../Mesa';
import { OBSERVADOR } from '../tokens';
import { conferirJogoSalvo, salvarJogo } from './jogoSalvo';
import { comecarComo, emRascunho } from './rascunho';

/** O que é preciso para rever uma partida em outra mesa. */
export interface Reprise {
  /** As opções da mesa em que rever. */
  readonly opcoes: OpcoesDaPartida;
  /** Faz a mesa começar como a original, e não valer recorde. */
  readonly modulo: ContainerModule;
  /** O que enviar a ela, um por vez. */
  readonly comandos: readonly string[];
}

/**
 * Prepara a reprise de uma mesa, ou do texto de um jogo salvo. Antes, joga tudo às escondidas: se
 * hoje os mesmos comandos dão outro jogo, lança `ErroDeSalvamento` em vez de mostrar o que não houve.
 */
export function prepararReprise(raiz: Container, fonte: Mesa<Submundo> | string): Reprise {
  const salvo = conferirJogoSalvo(raiz, typeof fonte === 'string' ? fonte : salvarJogo(fonte));
  const { regras, opcoes } = salvo;
  const lances = salvo.historico.map(lerLance);
  if (regras !== VERSAO_DAS_REGRAS) {
    throw semReprise(
      `ela começou com a versão ${regras} das regras, e esta é a ${VERSAO_DAS_REGRAS}`,
    );
  }
  if (!emRascunho(raiz, salvo, (jogo) => repetir(jogo, lances) && estaComo(jogo, salvo))) {
    throw semReprise(
      'os mesmos comandos dariam outro jogo, porque as salas ou as entidades mudaram, ' +
        'ou porque uma delas depende de algo que fica fora da partida',
    );
  }
  const modulo = new ContainerModule((ligacoes) => {
    comecarComo(salvo, ligacoes);
    const marcar = (partida: Partida): unknown => partida.ajudas.add('reprise');
    ligacoes.bind(OBSERVADOR).toResolvedValue(marcar, [Partida]);
  });
  return { opcoes, modulo, comandos: lances.map(({ comando }) => escreverComando(comando)) };
}

function semReprise(causa: string): ErroDeSalvamento {
  return new ErroDeSalvamento(
    'outras-regras',
    `Não dá para rever esta partida: ${causa}. O jogo salvo continua abrindo de onde parou.`,
  );
}
