/** A página do jogo. A pasta dela é a raiz dos endereços que começam com `/`, como no Vite. */
export const PAGINA = 'src/navegador/index.html';

/** O caminho, a partir da raiz do projeto, do que `origem` chama de `relativo`. */
export function resolver(origem: string, relativo: string): string {
  const partes = (relativo.startsWith('/') ? PAGINA : origem).split('/').slice(0, -1);
  for (const parte of relativo.split('/')) {
    if (parte === '..' && partes.length > 0 && partes.at(-1) !== '..') partes.pop();
    else if (parte !== '.' && parte !== '') partes.push(parte);
  }
  return partes.join('/');
}

/** O inverso de {@link resolver}: como `origem` chama `destino`. */
export function relativo(origem: string, destino: string): string {
  const [pastas, partes] = [origem.split('/').slice(0, -1), destino.split('/')];
  let comuns = 0;
  while (comuns < pastas.length && pastas[comuns] === partes[comuns]) comuns++;
  return ('../'.repeat(pastas.length - comuns) || './') + partes.slice(comuns).join('/');
}

/** Os arquivos que casam com os padrões, em ordem. Um padrão que começa com `!` tira arquivos. */
export function procurar(
  arquivos: Iterable<string>,
  origem: string,
  padroes: readonly string[],
): string[] {
  const compilar = (padrao: string): RegExp =>
    paraExpressao(padrao.startsWith('**') ? padrao : resolver(origem, padrao));
  const entram = padroes.filter((padrao) => !padrao.startsWith('!')).map(compilar);
  const saem = padroes.filter((padrao) => padrao.startsWith('!')).map((p) => compilar(p.slice(1)));
  return [...arquivos]
    .filter((arquivo) => arquivo !== origem && entram.some((padrao) => padrao.test(arquivo)))
    .filter((arquivo) => !saem.some((padrao) => padrao.test(arquivo)))
    .sort();
}

function paraExpressao(padrao: string): RegExp {
  const traduzir = (trecho: string): string =>
    trecho.replace(/\*\*\/|\*\*|\{[^{}]*\}|[^\w/]/g, (sinal) => {
      if (sinal.length > 1 && sinal.startsWith('{')) {
        return `(?:${sinal.slice(1, -1).split(',').map(traduzir).join('|')})`;
      }
      return { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*', '?': '[^/]' }[sinal] ?? `\\${sinal}`;
    });
  return new RegExp(`^${traduzir(padrao)}$`);
}
