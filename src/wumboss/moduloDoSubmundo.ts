import { ContainerModule } from 'inversify';
import { Interpretador } from '../../controller/Interpretador';
import { VERBO } from '../../controller/tokens';
import { VerboIr } from '../../controller/wumboss/verbos/VerboIr';
import { verbosDoSubmundo } from '../../controller/wumboss/verbos/verbosDoSubmundo';
import type { Catalogo } from '../../model/nucleo/Catalogo';
import { Partida } from '../../model/nucleo/Partida';
import { Sorteio } from '../../model/nucleo/Sorteio';
import { Caverna } from '../../model/wumboss/Caverna';
import { Heroi } from '../../model/wumboss/entidades/herois/Heroi';
import { FabricaDeCelula } from '../../model/wumboss/fabricas/FabricaDeCelula';
import { FabricaDeEntidade } from '../../model/wumboss/fabricas/FabricaDeEntidade';
import { FabricaDeSala } from '../../model/wumboss/fabricas/FabricaDeSala';
import type { OpcoesDaPartida } from '../../model/wumboss/OpcoesDaPartida';
import type { Peca } from '../../model/wumboss/Peca';
import { Repertorio } from '../../model/wumboss/Repertorio';
import { Submundo } from '../../model/wumboss/Submundo';
import { OPCOES } from '../tokens';
import { acoesDe } from './conteudo';

/**
 * Ensina o contêiner de uma partida a montar o Submundo. As classes do modelo entram por
 * `toResolvedValue`, e assim nem ficam sabendo que o Inversify existe.
 */
export function moduloDoSubmundo(
  opcoes: OpcoesDaPartida,
  catalogo: Catalogo<Peca>,
): ContainerModule {
  return new ContainerModule(({ bind }) => {
    const repertorio = new Repertorio(acoesDe(catalogo));
    bind(Repertorio).toConstantValue(repertorio);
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
    bind(Heroi).toResolvedValue(
      (fabrica: FabricaDeEntidade) => fabrica.criarHeroi(opcoes.heroi ?? 'heroi'),
      [FabricaDeEntidade],
    );
    bind(Submundo).toResolvedValue(
      (caverna: Caverna, heroi: Heroi, fabrica: FabricaDeEntidade, sorteio: Sorteio) =>
        new Submundo(caverna, heroi, fabrica, sorteio, repertorio),
      [Caverna, Heroi, FabricaDeEntidade, Sorteio],
    );
    bind(Partida).toResolvedValue((jogo: Submundo) => new Partida(jogo), [Submundo]);

    const verbos = verbosDoSubmundo(repertorio.todas, catalogo);
    for (const verbo of verbos) bind(VERBO).toConstantValue(verbo);
    bind(VERBO).to(VerboIr);
    bind(Interpretador).toSelf();
  });
}
