import { numeroDoPasso, temCodigo, type Capitulo, type Mudancas } from './Capitulo';

/** De cada caminho para o número do seu texto. Com `null`, o arquivo deixa de existir. */
type Arquivos = Record<string, number | null>;

/**
 * O conteúdo de `apoio/bagagem.json`: tudo de que o projeto de quem aprende precisa para passar de
 * um capítulo a outro sem internet. Cada texto é guardado uma vez só.
 */
export function montarBagagem(todos: readonly Capitulo[]): string {
  const textos = new Map<string, number>();
  const guardar = (mudancas: Iterable<readonly [string, string | undefined]>): Arquivos =>
    Object.fromEntries(
      [...mudancas].map(([arquivo, texto]) => {
        if (texto !== undefined && !textos.has(texto)) textos.set(texto, textos.size);
        return [arquivo, texto === undefined ? null : (textos.get(texto) ?? null)];
      }),
    );
  // Um arquivo que o tutorial não mudou fica como a pessoa o deixou, com as cores que ela escolheu.
  const novidades = (mudancas: Mudancas, antes?: Mudancas): Arquivos =>
    guardar([...mudancas].filter(([arquivo, texto]) => antes?.get(arquivo) !== texto));

  const capitulos = todos.filter(temCodigo).map((capitulo) => ({
    numero: capitulo.numero,
    titulo: capitulo.titulo,
    inicio: guardar(capitulo.inicio),
    novidades: novidades(capitulo.fornecidos, todos[todos.indexOf(capitulo) - 1]?.fim),
    verificacoes: guardar(capitulo.verificacoes),
    prontos: Object.fromEntries(
      capitulo.passos
        .filter(({ fornecidos }) => fornecidos.size > 0)
        .map((passo) => [numeroDoPasso(capitulo, passo), novidades(passo.fornecidos, passo.antes)]),
    ),
  }));
  return JSON.stringify({ capitulos, textos: [...textos.keys()] });
}
