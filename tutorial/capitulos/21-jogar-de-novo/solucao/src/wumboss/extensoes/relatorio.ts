import { ContainerModule, inject, injectable } from 'inversify';
import { VERBO } from '../../../controller/tokens';
import type { Verbo } from '../../../controller/Verbo';
import { Partida } from '../../../model/nucleo/Partida';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import { OPCOES } from '../../tokens';

@injectable()
class VerboRelatorio implements Verbo {
  readonly nome = 'relatorio';
  readonly descricao = 'diz a semente e quantas jogadas você já fez';

  constructor(
    @inject(Partida) private readonly partida: Partida,
    @inject(OPCOES) private readonly opcoes: OpcoesDaPartida,
  ) {}

  executar(): void {
    const texto = `Semente: ${this.opcoes.semente}. Jogadas: ${this.partida.historico.length}.`;
    this.partida.publicar('avisou', { texto });
  }
}

/** Acrescenta o comando `relatorio` a toda partida. */
export const modulo = new ContainerModule(({ bind }) => {
  bind(VERBO).to(VerboRelatorio);
});
