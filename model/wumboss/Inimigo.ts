import type { Faccao } from './Criatura';
import { Personagem } from './Personagem';
import type { Submundo } from './Submundo';

/**
 * Uma criatura que quer o fim do herói. Para um inimigo novo, dê a ele uma ficha, vida, ataque e
 * defesa; para um jeito novo de lutar, sobrescreva {@link Personagem.agir}.
 */
export abstract class Inimigo extends Personagem {
  /** Distingue os inimigos das outras peças do jogo. */
  readonly categoria = 'inimigo';
  protected readonly faccaoInicial: Faccao = 'hostil';

  /** O `agir` de um inimigo foi escrito contra o herói, e por isso só vale enquanto ele é hostil. */
  protected override cumprirAVez(jogo: Submundo): void {
    if (this.faccao === 'hostil') super.cumprirAVez(jogo);
    else jogo.vigia.tentar(this, 'agirEmPaz', () => this.agirEmPaz(jogo));
  }

  /** Gancho: o que ele faz na sua vez, depois de mudar de lado. O normal é agir como um habitante. */
  protected agirEmPaz(jogo: Submundo): void {
    super.agir(jogo);
  }

  /** O normal é deixar cair de 0 a 2 flechas. */
  protected override aoMorrer(jogo: Submundo): void {
    const quantidade = jogo.sorteio.inteiro(0, 2);
    if (quantidade === 0) return;
    const flechas = jogo.fabrica.criar('flecha', 'item');
    flechas.quantidade = quantidade;
    jogo.fazerSurgir(flechas, this.posicao);
  }
}
