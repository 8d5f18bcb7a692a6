import type { Ensaio } from '../Ensaio';
import { Curiosidade } from './Curiosidade';
import { chegar, TENTATIVAS_POR_META, type Meta } from './Meta';

/** Depois de experimentar tantas jogadas, a dica não olha mais nenhuma sala. */
const PACIENCIA = 2 * TENTATIVAS_POR_META;

/** O que fazer quando a sala já foi vista: mexer no que há nela, seguir adiante, ou voltar atrás. */
export function* metasDaAventura(ensaio: Ensaio): Generator<Meta> {
  const { jogo } = ensaio;
  const curiosidade = new Curiosidade(ensaio);
  const { alcance, pendencias } = curiosidade;

  yield* curiosidade.esbarrar(jogo.sala);
  const [pendencia] = pendencias.aoAlcance(alcance);
  if (pendencia) yield chegar(pendencia.lugar, pendencia.finalidade, ensaio);

  const salas = new Set(alcance.lugares.map(({ sala }) => sala));
  for (const sala of salas) {
    if (sala !== jogo.sala && ensaio.jogadas > PACIENCIA) return;
    if (sala !== jogo.sala) yield* curiosidade.esbarrar(sala);
    yield* curiosidade.decifrar(sala);
  }
}
