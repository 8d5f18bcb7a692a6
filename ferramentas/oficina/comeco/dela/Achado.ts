import { mudar, type Projeto } from '../../../bancada/projeto/Projeto';
import { Codigo } from './Codigo';

/** Uma escolha de quem aprende, e o trecho de código em que ela está escrita. */
export interface Achado<Valor> {
  readonly valor: Valor;
  readonly arquivo: string;
  readonly from: number;
  readonly to: number;
}

/** Um arquivo do projeto, analisado. Se ele não existe, é como se estivesse vazio. */
export function lerCodigo(projeto: Projeto, arquivo: string): Codigo {
  return new Codigo(projeto.get(arquivo) ?? '');
}

/** O projeto com este arquivo. */
export function comArquivo(projeto: Projeto, arquivo: string, texto: string): Projeto {
  return mudar(projeto, new Map([[arquivo, texto]]));
}

/** O projeto com `codigo` escrito no lugar de cada achado. */
export function escreverEm(
  projeto: Projeto,
  achados: readonly Achado<unknown>[],
  codigo: string,
): Projeto {
  const doFimAoComeco = [...achados].sort((a, b) => b.from - a.from);
  return doFimAoComeco.reduce((atual, { arquivo, from, to }) => {
    const texto = atual.get(arquivo) ?? '';
    return comArquivo(atual, arquivo, texto.slice(0, from) + codigo + texto.slice(to));
  }, projeto);
}

/** O projeto com um arquivo que só exporta esta variável, sob os comentários que ele já tinha. */
export function declararEm(
  projeto: Projeto,
  arquivo: string,
  variavel: string,
  codigo: string,
): Projeto {
  const antigo = lerCodigo(projeto, arquivo);
  const comentarios = antigo.todos('LineComment', 'BlockComment').map((no) => antigo.trecho(no));
  const linhas = [...comentarios, `export const ${variavel} = ${codigo};`, ''];
  return comArquivo(projeto, arquivo, linhas.join('\n'));
}
