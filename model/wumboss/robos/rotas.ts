import type { Passagem } from '../entidades/terrenos/Passagem';
import type { Sala } from '../Sala';
import type { Submundo } from '../Submundo';

/** Diz se a sala tem um inimigo que fecha a saída. */
export function temGuardiao(sala: Sala): boolean {
  return sala.hostis.some(({ guardaASaida }) => guardaASaida);
}

/**
 * A porta da sala atual que começa o caminho mais curto até outra sala que sirva. É a mesma busca
 * em largura dos inimigos, só que de sala em sala.
 */
export function portaRumoA(
  jogo: Submundo,
  serve: (sala: Sala) => boolean,
  podePassar: (porta: Passagem, sala: Sala) => boolean,
): Passagem | undefined {
  const primeiraPorta = new Map<Sala, Passagem | undefined>([[jogo.sala, undefined]]);
  for (const [sala, primeira] of primeiraPorta) {
    for (const porta of sala.passagens) {
      const vizinha = jogo.caverna.sala(porta.destino);
      if (primeiraPorta.has(vizinha) || !podePassar(porta, sala)) continue;
      if (serve(vizinha)) return primeira ?? porta;
      primeiraPorta.set(vizinha, primeira ?? porta);
    }
  }
  return undefined;
}
