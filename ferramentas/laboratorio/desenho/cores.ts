import { lerPaleta } from '../../../controller/arquivos/lerPaleta';
import type { Projeto } from '../../bancada/projeto/Projeto';

/** O arquivo das cores. */
export const PALETA = 'data/sprites/paleta.txt';

/** De cada letra da paleta para a cor e o nome dela. */
export type Cores = ReadonlyMap<string, { readonly cor: string; readonly nome: string }>;

/** As cores de um projeto. O nome é o que vem depois do código, na mesma linha. */
export function lerCores(projeto: Projeto): Cores {
  const texto = projeto.get(PALETA) ?? '';
  const nomeDe = (letra: string): string =>
    new RegExp(`^[ \\t",;]*${letra}[ \\t",;]+#\\w+[ \\t",;]+([^\\t\\r\\n",;]+)`, 'm').exec(
      texto,
    )?.[1] ?? letra;
  return new Map(
    [...lerPaleta(texto, PALETA)].map(([letra, cor]) => [letra, { cor, nome: nomeDe(letra) }]),
  );
}
