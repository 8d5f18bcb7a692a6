import { ContainerModule } from 'inversify';
import { VERBO } from '../../../controller/tokens';
import type { Verbo } from '../../../controller/Verbo';
import { VerboExplorar } from '../../../controller/wumboss/verbos/VerboExplorar';
import { Partida } from '../../../model/nucleo/Partida';
import type { PartidaDoSubmundo } from '../../../model/wumboss/Submundo';
import { descreverCaverna } from '../../../view/wumboss/texto/descreverCaverna';

/** Acrescenta a toda partida `explorar` e `mapa`, que fazem as vezes dos olhos. */
export const modulo = new ContainerModule(({ bind }) => {
  bind(VERBO).to(VerboExplorar);
  bind<Verbo>(VERBO).toResolvedValue(
    (partida: PartidaDoSubmundo) => ({
      nome: 'mapa',
      descricao: 'lista as salas que você conhece, e aonde leva cada porta',
      executar: () => partida.publicar('avisou', { texto: descreverCaverna(partida.jogo) }),
    }),
    [Partida],
  );
});
