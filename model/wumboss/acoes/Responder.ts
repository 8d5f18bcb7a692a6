import { JogadaRecusada } from '../../nucleo/erros/JogadaRecusada';
import { Acao } from '../Acao';
import type { Parametro } from '../Parametro';
import { numero } from '../parametros';
import type { Submundo } from '../Submundo';

/** O número de uma das respostas da conversa que está aberta. */
const RESPOSTA: Parametro<number> = {
  ...numero(0, 99),
  opcoes: ({ conversa }) =>
    (conversa?.respostas ?? []).map((rotulo, i) => ({ rotulo, argumentos: [i + 1], valor: i + 1 })),
};

/** Escolhe o que dizer a um habitante. */
export class Responder extends Acao {
  readonly verbo = 'responder';
  readonly descricao = 'escolhe uma resposta, em uma conversa; 0 a encerra';
  override readonly parametros = [RESPOSTA];
  override readonly turnos = 0;
  override readonly dispensaOVerbo = true;

  executar(jogo: Submundo, escolhida: number): void {
    const { conversa, vigia } = jogo;
    if (!conversa) throw new JogadaRecusada('Ninguém está esperando uma resposta.');
    // Toda jogada encerra a conversa em que foi feita: para o 0, não há mais o que fazer.
    if (escolhida === 0) return;
    const resposta = conversa.respostas[escolhida - 1];
    if (resposta === undefined) {
      throw new JogadaRecusada(`Responda com um número de 0 a ${conversa.respostas.length}.`);
    }
    const { com, assunto } = conversa;
    vigia.tentar(com, 'ouvir', () => com.ouvir(resposta, assunto, jogo));
  }
}
