import type { Vector } from 'excalibur';
import type { Peca } from '../../../model/ervas/Peca';
import { LADO } from '../../comum/arte/Arte';
import { movimentoReduzido } from '../../comum/motor/movimentoReduzido';
import { centroDe } from '../../wumboss/cena/medidas';

/**
 * Quantos milissegundos dura um passo na tela. Se a nuvem gastasse o tique inteiro, o desenho dela
 * ainda estaria em uma casa quando o perigo já está na outra.
 */
const DURACAO = { jogador: 110, outras: 200 };

interface Deslize {
  readonly de: Vector;
  readonly para: Vector;
  readonly inicio: number;
}

/** Nas regras, as peças saltam de casa em casa. Esta classe as faz deslizar na tela. */
export class Deslizes {
  private readonly ultimos = new WeakMap<Peca, Deslize>();
  private quadros = { anterior: 0, atual: 0 };

  /** O ponto em que desenhar o centro da peça, neste instante. */
  onde(peca: Peca, agora: number): Vector {
    if (agora !== this.quadros.atual) this.quadros = { anterior: this.quadros.atual, atual: agora };
    const para = centroDe(peca.posicao);
    const ultimo = this.ultimos.get(peca);
    const atual = ultimo && interpolar(ultimo, agora, peca);
    if (atual && ultimo.para.equals(para)) return atual;
    // Quem andou fora da tela não atravessa o jardim voando ao reaparecer.
    const perto = atual && atual.distance(para) <= 2 * LADO && !movimentoReduzido();
    // O passo foi dado antes deste quadro. Contando só daqui, uma máquina lenta o mostraria tarde.
    const novo = { de: perto ? atual : para, para, inicio: this.quadros.anterior };
    this.ultimos.set(peca, novo);
    return interpolar(novo, agora, peca);
  }
}

function interpolar({ de, para, inicio }: Deslize, agora: number, { papel }: Peca): Vector {
  const t = Math.min(1, (agora - inicio) / DURACAO[papel === 'jogador' ? papel : 'outras']);
  return de.add(para.sub(de).scale(t * (2 - t)));
}
