import { ContainerModule } from 'inversify';
import type { Catalogo } from '../../model/nucleo/Catalogo';
import { Sorteio } from '../../model/nucleo/Sorteio';
import { FabricaDeCelula } from '../../model/wumboss/fabricas/FabricaDeCelula';
import { FabricaDeEntidade } from '../../model/wumboss/fabricas/FabricaDeEntidade';
import { FabricaDeSala } from '../../model/wumboss/fabricas/FabricaDeSala';
import type { OpcoesDaPartida } from '../../model/wumboss/OpcoesDaPartida';
import type { Peca } from '../../model/wumboss/Peca';
import { OPCOES } from '../tokens';

/**
 * Ensina o contêiner de uma partida a montar o Submundo. As classes do modelo entram por
 * `toResolvedValue`, e assim nem ficam sabendo que o Inversify existe.
 */
export function moduloDoSubmundo(
  opcoes: OpcoesDaPartida,
  catalogo: Catalogo<Peca>,
): ContainerModule {
  return new ContainerModule(({ bind }) => {
    bind(OPCOES).toConstantValue(opcoes);
    bind(Sorteio).toResolvedValue(() => new Sorteio(opcoes.semente));
    bind(FabricaDeEntidade).toResolvedValue(
      (sorteio: Sorteio) => new FabricaDeEntidade(catalogo, sorteio),
      [Sorteio],
    );
    bind(FabricaDeCelula).toResolvedValue(
      (entidades: FabricaDeEntidade) => new FabricaDeCelula(entidades),
      [FabricaDeEntidade],
    );
    bind(FabricaDeSala).toResolvedValue(
      (celulas: FabricaDeCelula) => new FabricaDeSala(celulas),
      [FabricaDeCelula],
    );
  });
}
