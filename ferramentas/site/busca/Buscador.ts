import MiniSearch from 'minisearch';
import { partir, radical } from './palavras';
import type { Trecho } from './Trecho';

/** Um trecho encontrado, e os radicais que ele tem da consulta. */
export interface Achado {
  readonly trecho: Trecho;
  readonly radicais: readonly string[];
  readonly nota: number;
}

/** Quem pergunta "como faço" quer antes o manual, que é para consulta, do que uma lição inteira. */
const PESOS: Record<Trecho['parte'], number> = {
  manual: 1,
  tutorial: 0.8,
  bastidores: 0.5,
  api: 0.4,
};

/** O começo de uma página diz do que ela trata. */
const PESO_DA_ABERTURA = 1.5;

/** Quem escreve só `Inimigo`, com a maiúscula, procura a classe. */
const PESO_DO_NOME_EXATO = 3;

/** Em um radical mais curto, uma letra já muda o assunto. */
const MENOR_PALAVRA_CORRIGIDA = 4;

/** Cada trecho a mais da mesma página vale menos, para que ela não ocupe sozinha o alto da lista. */
const PESO_DA_REPETICAO = 0.6;

/** Acha os trechos que respondem a uma pergunta, do melhor para o pior. */
export class Buscador {
  private readonly indice = new MiniSearch<Trecho & { id: number }>({
    fields: ['pagina', 'secao', 'texto'],
    tokenize: (texto) => partir(texto).filter((_, posicao) => posicao % 2 === 0),
    processTerm: radical,
  });

  constructor(private readonly trechos: readonly Trecho[]) {
    this.indice.addAll(trechos.map((trecho, id) => ({ ...trecho, id })));
  }

  /** Basta ter uma das palavras, mas quem tem mais delas vem antes. */
  buscar(consulta: string): Achado[] {
    const resultados = this.indice.search(consulta, {
      boost: { pagina: 2, secao: 1.5 },
      boostTerm: (termo) => this.raridade(termo),
      // Só se adivinha a palavra que não existe no site: ou está pela metade, ou tem um erro.
      prefix: (termo) => !this.conhece(termo),
      fuzzy: (termo) => termo.length >= MENOR_PALAVRA_CORRIGIDA && !this.conhece(termo) && 0.2,
    });
    const naPagina = new Map<string | undefined, Set<string>>();
    for (const { id, queryTerms } of resultados) {
      const pagina = this.trechos[id]?.pagina;
      naPagina.set(pagina, new Set([...(naPagina.get(pagina) ?? []), ...queryTerms]));
    }
    const achados = resultados.flatMap(({ id, score, terms }) => {
      const trecho = this.trechos[id];
      if (!trecho) return [];
      // As palavras que faltam ao trecho podem estar em outra seção da página.
      const palavras = naPagina.get(trecho.pagina)?.size ?? 1;
      return { trecho, radicais: terms, nota: score * palavras * peso(trecho, consulta) };
    });
    return variar(achados);
  }

  /** As palavras da consulta que não acham nada, nem completadas nem corrigidas. */
  ausentes(consulta: string): string[] {
    return partir(consulta).filter((palavra) => radical(palavra) && !this.buscar(palavra).length);
  }

  /** O MiniSearch mede a raridade campo a campo, e "jogo", que está em toda parte, é raro nos títulos. */
  private raridade(termo: string): number {
    return Math.log(1 + this.trechos.length / (1 + this.trechosCom(termo)));
  }

  private conhece(termo: string): boolean {
    return this.trechosCom(termo) > 0;
  }

  private trechosCom(termo: string): number {
    return this.indice.search(termo, { processTerm: (pronto) => pronto }).length;
  }
}

function peso({ parte, pagina, secao }: Trecho, consulta: string): number {
  if (parte === 'api') return pagina === consulta.trim() ? PESO_DO_NOME_EXATO : PESOS.api;
  return PESOS[parte] * (secao ? 1 : PESO_DA_ABERTURA);
}

/** Ordena pela nota, descontando a dos trechos cuja página já apareceu. */
function variar(achados: Achado[]): Achado[] {
  const melhorPrimeiro = (a: Achado, b: Achado): number => b.nota - a.nota;
  const vistas = new Map<string, number>();
  return achados
    .sort(melhorPrimeiro)
    .map((achado) => {
      const vezes = vistas.get(achado.trecho.pagina) ?? 0;
      vistas.set(achado.trecho.pagina, vezes + 1);
      return { ...achado, nota: achado.nota * PESO_DA_REPETICAO ** vezes };
    })
    .sort(melhorPrimeiro);
}
