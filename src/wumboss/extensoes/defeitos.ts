import { ContainerModule } from 'inversify';
import { Partida } from '../../../model/nucleo/Partida';
import { FabricaDeEntidade } from '../../../model/wumboss/fabricas/FabricaDeEntidade';
import { OBSERVADOR } from '../../tokens';
import { RELATOR, type Relator } from '../Relator';
import { recolherDefeitos, vigiarGanchos } from '../vigiarGanchos';

/** Faz o erro de um gancho virar um aviso, dado uma vez por partida, em vez de parar o jogo. */
export const modulo = new ContainerModule(({ bind, onActivation }) => {
  // Há ganchos que rodam enquanto a caverna é construída: a vigia começa junto com a fábrica.
  onActivation(FabricaDeEntidade, (_contexto, fabrica) => {
    fabrica.catalogo.classes.forEach(vigiarGanchos);
    return fabrica;
  });
  bind(OBSERVADOR).toResolvedValue(avisarDosDefeitos, [
    Partida,
    { serviceIdentifier: RELATOR, optional: true },
  ]);
});

function avisarDosDefeitos(partida: Partida, relatar: Relator | undefined): () => void {
  const avisados = new Set<string>();
  return partida.observar('mudou', () => {
    for (const [gancho, erro] of recolherDefeitos()) {
      if (avisados.has(gancho)) continue;
      avisados.add(gancho);
      partida.publicar('avisou', { texto: erro.message });
      relatar?.(erro);
    }
  });
}
