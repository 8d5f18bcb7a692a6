import { diff3Merge, merge } from 'node-diff3';
import { diferenca, mudar, type Projeto } from '../../bancada/projeto/Projeto';

/** O resultado de juntar dois projetos. */
export interface Juncao {
  readonly projeto: Projeto;
  /** Os arquivos em que os dois mexeram nas mesmas linhas. */
  readonly conflitos: readonly string[];
}

/** Junta duas versões que partiram do mesmo texto. Dá `undefined` se elas brigam. */
export function juntarTextos(base: string, uma: string, outra: string): string | undefined {
  if (uma === base || uma === outra) return outra;
  if (outra === base) return uma;
  const { conflict, result } = merge(uma.split('\n'), base.split('\n'), outra.split('\n'));
  return conflict ? undefined : result.join('\n');
}

/** Leva a `firme` o que mudou de `base` para `outro`. Em um conflito, vale o arquivo de `firme`. */
export function juntar(base: Projeto, firme: Projeto, outro: Projeto): Juncao {
  const mudancas = new Map<string, string | undefined>();
  const conflitos: string[] = [];
  for (const [caminho, novo] of diferenca(base, outro)) {
    const [antigo, atual] = [base.get(caminho), firme.get(caminho)];
    if (atual === antigo || atual === novo) {
      mudancas.set(caminho, novo);
      continue;
    }
    const junto = antigo && atual && novo && juntarTextos(antigo, atual, novo);
    if (junto) mudancas.set(caminho, junto);
    else conflitos.push(caminho);
  }
  return { projeto: mudar(firme, mudancas), conflitos };
}

/** Como {@link juntar}, mas em um conflito `firme` só leva o trecho disputado, e não o arquivo. */
export function juntarPorTrechos(base: Projeto, firme: Projeto, outro: Projeto): Juncao {
  const { projeto, conflitos } = juntar(base, firme, outro);
  const mudancas = new Map<string, string>();
  for (const caminho of conflitos) {
    const [antigo, atual, novo] = [base, firme, outro].map((um) => um.get(caminho)?.split('\n'));
    if (!antigo || !atual || !novo) continue;
    const trechos = diff3Merge(atual, antigo, novo);
    mudancas.set(caminho, trechos.flatMap((um) => um.ok ?? um.conflict?.a ?? []).join('\n'));
  }
  return { projeto: mudar(projeto, mudancas), conflitos };
}

/** Alguns caminhos, para citar em uma frase. */
export function citarArquivos(caminhos: readonly string[]): string {
  const resto = caminhos.length > 4 ? ` e mais ${caminhos.length - 3}` : '';
  return (resto ? caminhos.slice(0, 3) : caminhos).join(', ') + resto;
}
