import { Acao } from '../Acao';

/** A menor das ações: só gasta o turno. */
export class Esperar extends Acao {
  readonly verbo = 'esperar';
  readonly descricao = 'deixa o turno passar';

  executar(): void {}
}
