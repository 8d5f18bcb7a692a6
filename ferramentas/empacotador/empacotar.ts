import { build, type InlineConfig, type Rolldown } from 'vite';
import { anotarPacotes } from '../../tutorial/projeto/apoio/licencas.js';
import { textosDeDados } from '../../tutorial/projeto/apoio/textosDeDados.js';
import { RAIZ } from '../sistema/arquivos';
import { incluir } from './licencas';

/** O que saiu de uma rodada do Vite. */
export interface Embrulho {
  readonly pedacos: readonly Rolldown.OutputChunk[];
  /** As pastas dos pacotes de terceiros que foram dentro. */
  readonly pacotes: readonly string[];
}

/** Os ajustes de tudo o que é só código, sem uma página em volta. */
export const SO_CODIGO: InlineConfig = {
  configFile: false,
  root: RAIZ,
  publicDir: false,
  plugins: [textosDeDados],
  logLevel: 'warn',
};

/** Roda o Vite. Tudo o que é distribuído passa por aqui, para nenhuma licença ficar de fora. */
export async function empacotar(ajustes: InlineConfig): Promise<Embrulho> {
  const pacotes = new Set<string>();
  const plugins = [...(ajustes.plugins ?? []), anotarPacotes(pacotes)];
  const saidas = [await build({ ...ajustes, plugins })].flat() as Rolldown.RolldownOutput[];
  incluir(pacotes);
  const pedacos = saidas.flatMap(({ output }) => output.filter((item) => item.type === 'chunk'));
  return { pedacos, pacotes: [...pacotes] };
}
