import type { Ficha } from '../../../nucleo/Ficha';
import type { Submundo } from '../../Submundo';
import { Terreno } from '../../Terreno';

/** Fica ativa enquanto há alguém em cima: o herói, um bicho ou uma pedra. */
export class LajeDePressao extends Terreno {
  static readonly ficha: Ficha = {
    id: 'laje-de-pressao',
    nome: 'Laje de Pressão',
    artigo: 'a',
    descricao: 'Só fica ligada enquanto há algum peso em cima.',
    emoji: '🔘',
  };

  private afundada = false;

  override get pose(): string {
    return this.afundada ? 'afundada' : 'normal';
  }

  /** Não existe um gancho para quem sai de uma casa. Por isso ela confere, a cada turno. */
  override aoFimDoTurno(jogo: Submundo): void {
    const temPeso = jogo.sala.celula(this.posicao).criatura !== undefined;
    if (temPeso === this.afundada) return;
    this.afundada = temPeso;
    jogo.narrar(temPeso ? 'A laje afunda.' : 'A laje sobe de volta.');
    jogo.acionar(this, temPeso);
  }
}
