import type { ServiceIdentifier } from 'inversify';
import type { Cenario } from '../../../../controller/arquivos/lerCenario';
import type { Sala } from '../../../../model/wumboss/Sala';
import type { Arte } from '../../../comum/arte/Arte';

/** Diz qual é o cenário de uma sala. */
export type Cenografia = (sala: Sala) => Cenario;

/** A `Cenografia` do jogo. */
export const CENOGRAFIA: ServiceIdentifier<Cenografia> = Symbol.for('Cenografia');

const artes = new WeakMap<Cenario, Arte>();

/** A arte do jogo, com as cores, o chão, as paredes e os enfeites de um cenário. */
export function arteDo(cenario: Cenario, arte: Arte): Arte {
  const pronta = artes.get(cenario) ?? vestir(arte, cenario);
  artes.set(cenario, pronta);
  return pronta;
}

function vestir(arte: Arte, cenario: Cenario): Arte {
  const { normal, chao, parede, frente, mural } = cenario.desenhos();
  return arte.variar(cenario.trocas, {
    chao: { normal: chao, enfeite: normal },
    parede: { normal: parede, frente, enfeite: mural },
  });
}
