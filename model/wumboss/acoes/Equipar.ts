import { ITEM } from '../parametros';
import { Usar } from './Usar';

/** O jeito de usar uma arma. */
export class Equipar extends Usar {
  override readonly verbo = 'equipar';
  override readonly descricao = 'empunha uma arma da mochila, sem gastar o turno';
  override readonly parametros = [ITEM];
  override readonly sinonimos = [];
}
