import type { Acao, Grupo } from './telas';

/** Os cartões que têm um menu. */
export type Lugar = 'titulo' | 'regras' | 'pausa' | 'fim';

/** Decide, na hora de abrir o menu, o que oferecer: um botão, uma frase ou nada. */
export type Oferta<M> = (mesa: M) => Acao | string | false | undefined;

/** O que vai em um cartão. */
export interface Menu {
  /** Os botões. */
  readonly acoes: readonly Acao[];
  /** As frases. */
  readonly notas: readonly string[];
}

/** Um botão da fileira dos pequenos. Com um `grupo`, ele é guardado se o menu ficar comprido. */
export function discreta(rotulo: string, fazer: () => void, grupo?: Grupo): Acao {
  return { rotulo, fazer, discreta: true, grupo };
}

/** Junta o que cada parte da página quer oferecer, para que os cartões não precisem conhecê-las. */
export class Menus<M> {
  private ofertas: { lugar: Lugar; ordem: number; oferta(mesa: M): ReturnType<Oferta<M>> }[] = [];

  /** Acrescenta uma oferta a alguns menus. A `ordem` é um dos lugares de `ORDEM`, ou outro número. */
  oferecer(lugares: readonly Lugar[], ordem: number, oferta: Oferta<M>): void {
    for (const lugar of lugares) this.ofertas.push({ lugar, ordem, oferta });
    this.ofertas.sort((a, b) => a.ordem - b.ordem);
  }

  /** Tira de um menu tudo o que já foi oferecido, menos o que está nestas ordens. */
  esvaziar(lugar: Lugar, ...ficam: number[]): void {
    this.ofertas = this.ofertas.filter((uma) => uma.lugar !== lugar || ficam.includes(uma.ordem));
  }

  /** O menu de um cartão, como ele deve ser agora. */
  montar(lugar: Lugar, mesa: M): Menu {
    const itens = this.ofertas.filter((uma) => uma.lugar === lugar).map((uma) => uma.oferta(mesa));
    return {
      acoes: itens.filter((item) => typeof item === 'object'),
      notas: itens.filter((item) => typeof item === 'string'),
    };
  }
}
