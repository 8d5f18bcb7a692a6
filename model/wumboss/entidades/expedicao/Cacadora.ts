import type { Ficha } from '../../../nucleo/Ficha';
import type { Arma } from '../../Arma';
import type { Personagem } from '../../Personagem';
import type { Submundo } from '../../Submundo';
import { Heroi } from '../herois/Heroi';

/** Aguenta pouco, e por isso resolve tudo de longe. */
export class Cacadora extends Heroi {
  static override readonly ficha: Ficha = {
    id: 'cacadora',
    nome: 'Caçadora',
    artigo: 'a',
    descricao: 'Frágil, mas já chega de arco: atira a 3 passos e recupera a flecha que derruba.',
    emoji: '🧝',
    modo: 'expedicao',
  };

  override readonly vidaMaxima = 7;
  override readonly itensIniciais = ['arco', 'flecha', 'flecha', 'flecha', 'faquinha'];
  protected override readonly visaoNatural = 4;

  /** Nas mãos dela, uma arma de disparo vai um passo mais longe. */
  override alcanceCom(arma: Arma | undefined): number {
    return super.alcanceCom(arma) + (arma?.municao ? 1 : 0);
  }

  /** O tiro que derruba o alvo não gasta munição. */
  override atacar(alvo: Personagem, jogo: Submundo): void {
    const municao = this.arma?.municao;
    super.atacar(alvo, jogo);
    if (!municao || alvo.viva) return;
    const recuperada = jogo.fabrica.criar(municao, 'item');
    recuperada.quantidade = 1;
    this.guardar(recuperada);
  }
}
