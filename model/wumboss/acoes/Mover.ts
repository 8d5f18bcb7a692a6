import type { Direcao } from '../../grade/Direcao';
import { vizinha } from '../../grade/posicoes';
import { JogadaRecusada } from '../../nucleo/erros/JogadaRecusada';
import { Acao } from '../Acao';
import { DIRECAO } from '../parametros';
import type { Submundo } from '../Submundo';

/** Um passo. Se há algo no caminho, quem decide o que acontece é esse algo. */
export class Mover extends Acao {
  readonly verbo = 'mover';
  readonly descricao = 'dá um passo para norte, sul, leste ou oeste, ou esbarra em quem estiver lá';
  override readonly parametros = [DIRECAO];
  override readonly sinonimos = ['andar', 'hero move'];
  override readonly dispensaOVerbo = true;

  executar(jogo: Submundo, direcao: Direcao): void {
    const { heroi, sala, vigia } = jogo;
    const celula = sala.celulas.em(vizinha(heroi.posicao, direcao));
    if (!celula) throw new JogadaRecusada('A sala acaba aqui.');
    const { criatura, terreno, posicao } = celula;
    if (criatura)
      return vigia.tentar(criatura, 'aoEsbarrar', () => criatura.aoEsbarrar(heroi, jogo));

    const impedimento = jogo.impedimento(terreno);
    if (!impedimento) return vigia.tentar(heroi, 'andar', () => heroi.andar(posicao, jogo));
    if (!terreno.aoEsbarrar) throw new JogadaRecusada(impedimento);
    vigia.tentar(terreno, 'aoEsbarrar', () => terreno.aoEsbarrar?.(heroi, jogo));
  }
}
