import type { Faccao } from '../../../../model/wumboss/Criatura';
import type { Personagem } from '../../../../model/wumboss/Personagem';
import { CORES } from '../../../comum/arte/cores';

/** A cor da barra de vida de cada lado. */
export const COR_DO_LADO: Readonly<Record<Faccao, string>> = {
  hostil: CORES.vermelho,
  aliada: CORES.verde,
  neutra: CORES.prata,
};

/** O sinal sobre a cabeça de um inimigo: `!` vai agir, `!!` vai atacar forte, `z` descansa. */
export function sinalDe(inimigo: Personagem): '!!' | '!' | 'z' | '?' {
  if (inimigo.casasAmeacadas.length > 0) return '!!';
  if (!inimigo.alerta) return '?';
  return inimigo.ageNoProximoTurno ? '!' : 'z';
}
