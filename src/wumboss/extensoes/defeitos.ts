import { ContainerModule } from 'inversify';
import { Partida } from '../../../model/nucleo/Partida';
import type { PartidaDoSubmundo } from '../../../model/wumboss/Submundo';
import { OBSERVADOR } from '../../tokens';
import { RELATOR, type Relator } from '../Relator';

/** Faz o erro de um gancho virar um aviso, dado uma vez por partida. */
export const modulo = new ContainerModule(({ bind }) => {
  bind(OBSERVADOR).toResolvedValue(avisarDosDefeitos, [
    Partida,
    { serviceIdentifier: RELATOR, optional: true },
  ]);
});

function avisarDosDefeitos(partida: PartidaDoSubmundo, relatar: Relator | undefined): () => void {
  const avisados = new Set<string>();
  return partida.observar('falhou', ({ erro }) => {
    if (avisados.has(erro.chave)) return;
    avisados.add(erro.chave);
    partida.publicar('avisou', { texto: erro.message });
    relatar?.(erro);
  });
}
