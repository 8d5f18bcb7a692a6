import type { Personagem } from '../../../../model/wumboss/Personagem';

/** O sinal sobre a cabeça de um inimigo: `!` vai agir, `!!` vai atacar forte, `z` descansa. */
export function sinalDe(inimigo: Personagem): '!!' | '!' | 'z' | '?' {
  if (inimigo.casasAmeacadas.length > 0) return '!!';
  if (!inimigo.alerta) return '?';
  return inimigo.ageNoProximoTurno ? '!' : 'z';
}
