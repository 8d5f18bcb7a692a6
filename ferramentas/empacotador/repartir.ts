import type { Rolldown } from 'vite';
import { JOGO_PADRAO } from '../../controller/pagina/endereco';

/** O nome do pedaço em que vai o Excalibur. */
export const MOTOR = 'motor';

/** O id de um jogo, se este módulo é o `gabinete.ts` dele. */
export function jogoDoModulo(modulo: string): string | undefined {
  return /([^/\\]+)[/\\]gabinete\.ts$/.exec(modulo)?.[1];
}

/**
 * Diz em que pedaço vai um módulo. Sozinho, o Vite faria um pedaço para cada combinação de quem o
 * importa, e uma partida começaria pedindo vinte arquivos. Sem resposta, a escolha fica com ele.
 */
export function repartir(modulo: string, grafo: Rolldown.ChunkingContext): string | undefined {
  if (/node_modules[\\/]excalibur[\\/]/.test(modulo)) return MOTOR;

  const dependentes = new Set([modulo]);
  for (const um of dependentes) {
    const { isEntry, importers = [] } = grafo.getModuleInfo(um) ?? {};
    if (isEntry) return 'index';
    for (const outro of importers) dependentes.add(outro);
  }
  const jogos = [...dependentes].flatMap((um) => jogoDoModulo(um) ?? []);
  if (jogos.length <= 1) return jogos[0];
  return jogos.includes(JOGO_PADRAO) ? 'comum' : 'fliperama';
}
