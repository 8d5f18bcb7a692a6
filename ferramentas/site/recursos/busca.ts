// A página de busca. Os trechos vêm de outro script, porque em file:// não se pode usar fetch.
import MiniSearch from 'minisearch';

/** Um pedaço do tutorial ou do manual, de um título até o seguinte. */
export interface Trecho {
  /** O link, a partir da raiz do site. */
  readonly endereco: string;
  /** O título da página. */
  readonly pagina: string;
  /** O título da seção. */
  readonly secao: string;
  /** A prosa, sem marcação. */
  readonly texto: string;
}

declare const TRECHOS: readonly Trecho[];

const MAXIMO_DE_RESULTADOS = 30;

const semAcentos = (texto: string): string =>
  texto
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase();

const indice = new MiniSearch<Trecho & { id: number }>({
  fields: ['pagina', 'secao', 'texto'],
  tokenize: (texto) => texto.split(/[^\p{Letter}\p{Mark}\p{Number}]+/u),
  processTerm: semAcentos,
  searchOptions: { prefix: true, fuzzy: 0.15, combineWith: 'AND', boost: { secao: 4, pagina: 2 } },
});
indice.addAll(TRECHOS.map((trecho, id) => ({ ...trecho, id })));

const campo = document.querySelector<HTMLInputElement>('#consulta');
if (campo) {
  campo.value = new URLSearchParams(location.search).get('q') ?? '';
  campo.addEventListener('input', () => mostrar(campo.value));
  mostrar(campo.value);
}

function mostrar(consulta: string): void {
  const achados = indice.search(consulta);
  const itens = achados.slice(0, MAXIMO_DE_RESULTADOS).flatMap(({ id, terms }) => {
    const trecho = TRECHOS[id];
    return trecho ? desenhar(trecho, terms) : [];
  });
  const contagem = ['Nada encontrado. Tente outra palavra.', '1 resultado.'][achados.length];
  const resumo = consulta.trim() && (contagem ?? `${achados.length} resultados.`);
  document.querySelector('#contagem')?.replaceChildren(resumo);
  document.querySelector('#resultados')?.replaceChildren(...itens);
}

function desenhar({ endereco, pagina, secao, texto }: Trecho, termos: string[]): HTMLElement {
  const criar = (tag: string, ...filhos: (Node | string)[]): HTMLElement => {
    const elemento = document.createElement(tag);
    elemento.append(...filhos);
    return elemento;
  };
  const procurada = (palavra: string): boolean => termos.includes(semAcentos(palavra));
  const pedacos = texto.split(/([\p{Letter}\p{Number}]+)/u);
  const inicio = Math.max(0, pedacos.findIndex(procurada) - 20);
  const amostra = pedacos
    .slice(inicio, inicio + 70)
    .map((p) => (procurada(p) ? criar('mark', p) : p));

  const link = criar('a', secao ? `${pagina} › ${secao}` : pagina);
  link.setAttribute('href', `../${endereco}`);
  return criar('li', link, criar('p', inicio > 0 ? '…' : '', ...amostra, '…'));
}
