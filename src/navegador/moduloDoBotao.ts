import { ContainerModule } from 'inversify';
import { atalho } from '../../controller/wumboss/entrada/Atalho';
import { ATALHO } from '../../controller/tokens';
import type { Ferramenta } from '../../view/comum/dom/BarraDeFerramentas';
import { FERRAMENTA } from '../../view/tokens';

/** Dá a um comando um botão na barra e, se forem dadas, algumas teclas. */
export function moduloDoBotao(ferramenta: Ferramenta, ...teclas: string[]): ContainerModule {
  return new ContainerModule(({ bind }) => {
    bind(FERRAMENTA).toConstantValue(ferramenta);
    bind(ATALHO).toConstantValue({
      ...atalho(ferramenta.comando, ...teclas),
      nome: ferramenta.nome,
    });
  });
}
