import { juntarTextos } from '../../../tutorial/projeto/apoio/Plano.js';
import { diferenca, mudar, type Projeto } from '../../bancada/projeto/Projeto';

/** O resultado de juntar dois projetos. */
export interface Juncao {
  readonly projeto: Projeto;
  /** Os arquivos em que os dois mexeram nas mesmas linhas. */
  readonly conflitos: readonly string[];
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
    if (junto && !junto.conflito) mudancas.set(caminho, junto.texto);
    else conflitos.push(caminho);
  }
  return { projeto: mudar(firme, mudancas), conflitos };
}

/** Alguns caminhos, para citar em uma frase. */
export function citarArquivos(caminhos: readonly string[]): string {
  const resto = caminhos.length > 4 ? ` e mais ${caminhos.length - 3}` : '';
  return (resto ? caminhos.slice(0, 3) : caminhos).join(', ') + resto;
}
