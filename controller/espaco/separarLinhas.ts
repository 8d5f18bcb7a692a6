import type { Revisao } from '../arquivos/Revisao';
import { citar, maisParecida } from '../palavras';
import type { Palavra } from './lerNumero';

/** Cada palavra-chave de um arquivo de ajustes, com os valores que vêm depois dela. */
export const FORMATOS = {
  framerate: ['tiques por segundo'],
  map: ['largura', 'altura'],
  planet: ['massa', 'raio', 'x', 'y'],
  ship1: ['nome', 'massa', 'raio', 'x', 'y', 'vx', 'vy'],
  ship2: ['nome', 'massa', 'raio', 'x', 'y', 'vx', 'vy'],
  bullet: ['massa', 'raio', 'segundos'],
} as const;

/** Uma palavra-chave. */
export type Chave = keyof typeof FORMATOS;

/** As linhas de um arquivo, pela palavra-chave. Em cada uma, a primeira palavra é a própria chave. */
export type Linhas = ReadonlyMap<Chave, readonly [Palavra, ...Palavra[]]>;

const CHAVES = Object.keys(FORMATOS) as Chave[];

/** Separa as linhas de um arquivo de ajustes. As que têm a forma errada viram erros na revisão. */
export function separarLinhas(texto: string, revisao: Revisao): Linhas {
  const linhas = new Map<Chave, [Palavra, ...Palavra[]]>();
  let acabou = false;

  for (const [inicio, ...valores] of semTitulo(separarEmPalavras(texto))) {
    if (!inicio) continue;
    const digitada = inicio.texto.toLowerCase();
    const chave = CHAVES.find((opcao) => opcao === digitada);
    const anterior = chave && linhas.get(chave);
    if (acabou) {
      revisao.erro(
        inicio,
        'Esta linha vem depois de "EOF", que tem de ser a última. Troque-as de lugar.',
      );
    } else if (digitada === 'eof') {
      acabou = true;
      if (valores[0]) revisao.erro(valores[0], '"EOF" não leva nada depois.');
    } else if (!chave) {
      const parecida = maisParecida(digitada.slice(0, 40), CHAVES);
      const saida = parecida
        ? `Você quis dizer "${parecida}"?`
        : `Use ${CHAVES.join(', ')}, ou # para comentar.`;
      revisao.erro(inicio, `Não conheço a palavra-chave ${citar(inicio.texto)}. ${saida}`);
    } else if (anterior) {
      revisao.erro(
        inicio,
        `"${chave}" já apareceu na linha ${anterior[0].linha}. Deixe só uma das duas.`,
      );
    } else if (conferirQuantidade(chave, inicio, valores, revisao)) {
      linhas.set(chave, [inicio, ...valores]);
    }
  }
  return linhas;
}

function separarEmPalavras(texto: string): Palavra[][] {
  const linhas = texto.replace(/^\uFEFF/, '').split(/\r\n|\r|\n/);
  return linhas.map((linha, indice) => {
    const [semComentario = ''] = linha.split('#', 1);
    return Array.from(semCelulas(semComentario).matchAll(/\S+/g), (achado) => {
      return { texto: achado[0], linha: indice + 1, coluna: achado.index + 1 };
    });
  });
}

/** Troca por espaços a pontuação que uma planilha põe. Assim, nenhuma palavra muda de coluna. */
function semCelulas(linha: string): string {
  // A vírgula também é decimal: ela só separa os valores se já vem depois da palavra-chave.
  const [, separador] = /^[\s",;]*\w+("?,|[ "]*(?:[;\t]|,[\s",]))/.exec(linha) ?? [];
  if (!separador) {
    return linha.replace(/[\s",;]+/g, (trecho, onde: number) =>
      onde === 0 || onde + trecho.length === linha.length ? ' '.repeat(trecho.length) : trecho,
    );
  }
  const semVirgulas = separador.includes(',')
    ? linha.replace(/("[^"]*")|,/g, (_, entreAspas?: string) => entreAspas ?? ' ')
    : linha;
  return semVirgulas.replace(/[";]/g, ' ');
}

/** Acima do primeiro ajuste pode haver um título. Uma linha seguida de números não é um. */
function semTitulo(linhas: readonly Palavra[][]): readonly Palavra[][] {
  const ehTitulo = ([primeira, segunda, ...resto]: readonly Palavra[]): boolean => {
    const ehNumero = (palavra?: Palavra): boolean => /^[-+.,]?\d/.test(palavra?.texto ?? '');
    const ehChave = [...CHAVES, 'eof'].includes(primeira?.texto.toLowerCase() ?? '');
    return (
      !ehChave && !ehNumero(primeira) && !ehNumero(segunda) && resto.filter(ehNumero).length < 2
    );
  };
  return linhas.slice(
    Math.max(
      0,
      linhas.findIndex((linha) => !ehTitulo(linha)),
    ),
  );
}

function conferirQuantidade(
  chave: Chave,
  inicio: Palavra,
  valores: readonly Palavra[],
  revisao: Revisao,
): boolean {
  const nomes = FORMATOS[chave];
  if (valores.length === nomes.length) return true;

  const pedido = nomes.length === 1 ? '1 valor' : `${nomes.length} valores`;
  const causa = `"${chave}" leva ${pedido} (${nomes.join(', ')}), mas esta linha tem ${valores.length}.`;
  const sobra = valores[nomes.length];
  if (sobra) {
    revisao.erro(
      sobra,
      `${causa} Um valor não pode ter espaços, e um comentário começa com #. Se as vírgulas separam os valores, use ponto nos decimais.`,
    );
  } else {
    const ultima = valores.at(-1) ?? inicio;
    const temVirgula = valores.some(({ texto }) => texto.includes(','));
    const dica = temVirgula ? ' A vírgula é decimal: separe os valores com espaços.' : '';
    revisao.erro({ ...ultima, coluna: ultima.coluna + ultima.texto.length }, causa + dica);
  }
  return false;
}
