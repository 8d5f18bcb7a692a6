import type { ErroDeGancho } from '../../model/nucleo/erros/ErroDeGancho';
import type { PartidaDoSubmundo } from '../../model/wumboss/Submundo';

/** Identifica o `Relator`, que é opcional. */
export const RELATOR = Symbol('Relator');

/** Quem quer o erro inteiro de um gancho, com o arquivo e a linha, além do aviso no diário. */
export type Relator = (erro: ErroDeGancho) => void;

/** Avisa de cada gancho que falha, uma vez só. Devolve a função que cancela a inscrição. */
export function avisarDosDefeitos(
  partida: PartidaDoSubmundo,
  relatar: Relator | undefined,
): () => void {
  const avisados = new Set<string>();
  return partida.observar('falhou', ({ erro }) => {
    if (avisados.has(erro.chave)) return;
    avisados.add(erro.chave);
    partida.publicar('avisou', { texto: erro.message });
    relatar?.(erro);
  });
}
