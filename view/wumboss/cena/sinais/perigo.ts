import type { Posicao } from '../../../../model/nucleo/Posicao';
import type { Inimigo } from '../../../../model/wumboss/Inimigo';
import type { Submundo } from '../../../../model/wumboss/Submundo';

/** As casas conhecidas em que um ataque anunciado vai cair. */
export function casasEmPerigo({ sala, visao, situacao }: Submundo): Posicao[] {
  if (situacao !== 'jogando') return [];
  return sala.inimigos
    .flatMap((inimigo) => (inimigo.oculto ? [] : inimigo.casasAmeacadas))
    .filter((casa) => visao.conhece(casa) && !sala.celula(casa).terreno.solido);
}

/** O sinal sobre a cabeça de um inimigo: `!` vai agir, `!!` vai atacar forte, `z` descansa. */
export function sinalDe(inimigo: Inimigo): '!!' | '!' | 'z' | '?' {
  if (inimigo.casasAmeacadas.length > 0) return '!!';
  if (!inimigo.alerta) return '?';
  return inimigo.ageNoProximoTurno ? '!' : 'z';
}
