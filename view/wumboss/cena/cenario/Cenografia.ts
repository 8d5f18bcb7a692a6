import type { Sala } from '../../../../model/wumboss/Sala';
import type { Arte, Pixels } from '../../../comum/arte/Arte';

/** O que a cena usa de um arquivo de `data/cenarios/`. */
export interface Cenario {
  /** A cor do que o herói vê. */
  readonly luz: string;
  /** A cor do que ele só lembra, e da rocha em volta. */
  readonly sombra: string;
  /** Para cada cor da paleta que muda aqui, a cor nova. */
  readonly trocas: ReadonlyMap<string, string>;
  /** Os quadros de cada pose. */
  readonly desenhos: Readonly<Record<string, readonly Pixels[]>>;
}

/** Diz qual é o cenário de uma sala. */
export type Cenografia = (sala: Sala) => Cenario;

/** A `Cenografia` do jogo. */
export const CENOGRAFIA = Symbol.for('Cenografia');

const artes = new WeakMap<Cenario, Arte>();

/** A arte do jogo, com as cores, o chão, as paredes e os enfeites de um cenário. */
export function arteDo(cenario: Cenario, arte: Arte): Arte {
  const pronta = artes.get(cenario) ?? vestir(arte, cenario);
  artes.set(cenario, pronta);
  return pronta;
}

function vestir(arte: Arte, cenario: Cenario): Arte {
  const { normal, chao, parede, frente, mural } = cenario.desenhos;
  return arte.variar(cenario.trocas, {
    chao: { normal: chao, enfeite: normal },
    parede: { normal: parede, frente, enfeite: mural },
  });
}
