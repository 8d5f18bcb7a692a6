import { ler, RAIZ } from '../../scripts/arquivos';

/** Para cada pasta aberta a acréscimos, os arquivos dela que vêm com o jogo. */
export const PUBLICADOS: Readonly<Record<string, readonly string[]>> = JSON.parse(
  ler(RAIZ, 'tutorial/montagem/publicados.json'),
);

/** O capítulo 23 manda criar estes dois, e alguém pode segui-lo neste repositório. */
const DO_VIVEIRO = ['data/viveiro.csv', 'src/navegador/extensoes/viveiro.ts'];

/**
 * Diz se um arquivo veio com o jogo. Nas pastas em que qualquer pessoa põe entidades, salas e
 * sprites, só vale o que está em `publicados.json`: o resto poderia repetir um símbolo, mudar um
 * sorteio ou ocupar um arquivo que um capítulo manda criar.
 */
export function ehPublicado(arquivo: string): boolean {
  if (DO_VIVEIRO.includes(arquivo)) return false;
  return Object.entries(PUBLICADOS).every(
    ([pasta, nomes]) => !arquivo.startsWith(pasta) || nomes.includes(arquivo.slice(pasta.length)),
  );
}
