import type { Entidade } from '../../../model/nucleo/Entidade';

/** A pose de uma entidade ou, se o `get` dela tem um defeito, a normal. Quem o acusa é o modelo. */
export function poseDe(entidade: Entidade): string {
  try {
    return entidade.pose;
  } catch {
    return 'normal';
  }
}
