import { Usar } from './Usar';

/** O jeito de usar o que vem em um frasco. */
export class Beber extends Usar {
  override readonly verbo = 'beber';
  override readonly descricao = 'bebe o elixir, sem gastar o turno';
  override readonly sinonimos = ['tomar'];
}
