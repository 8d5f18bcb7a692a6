import type { Submundo } from '../../model/wumboss/Submundo';
import type { Acao } from '../../view/comum/cartoes/Cartao';
import type { Mesa } from '../Mesa';

/** Os cartões que têm um menu. */
export type Lugar = 'titulo' | 'pausa' | 'fim';

/** Decide, na hora de abrir o menu, o que oferecer: um botão, uma frase ou nada. */
export type Oferta = (mesa: Mesa<Submundo>) => Acao | string | false | undefined;

/** Junta o que cada parte da página quer oferecer, para que os cartões não precisem conhecê-las. */
export class Menus {
  private readonly ofertas: { lugares: readonly Lugar[]; ordem: number; oferta: Oferta }[] = [];

  /** Acrescenta uma oferta a alguns menus. As de `ordem` menor aparecem antes. */
  oferecer(lugares: readonly Lugar[], ordem: number, oferta: Oferta): void {
    this.ofertas.push({ lugares, ordem, oferta });
    this.ofertas.sort((a, b) => a.ordem - b.ordem);
  }

  /** Os botões e as frases de um menu. */
  montar(lugar: Lugar, mesa: Mesa<Submundo>): { acoes: Acao[]; notas: string[] } {
    const itens = this.ofertas
      .filter(({ lugares }) => lugares.includes(lugar))
      .map(({ oferta }) => oferta(mesa));
    return {
      acoes: itens.filter((item) => typeof item === 'object'),
      notas: itens.filter((item) => typeof item === 'string'),
    };
  }
}
