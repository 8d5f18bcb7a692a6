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

  for (const [inicio, ...valores] of separarEmPalavras(texto)) {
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
    return Array.from(semComentario.matchAll(/\S+/g), (achado) => {
      return { texto: achado[0], linha: indice + 1, coluna: achado.index + 1 };
    });
  });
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
    revisao.erro(sobra, `${causa} Um valor não pode ter espaços, e um comentário começa com #.`);
  } else {
    const ultima = valores.at(-1) ?? inicio;
    const temVirgula = valores.some(({ texto }) => texto.includes(','));
    const dica = temVirgula ? ' A vírgula é decimal: separe os valores com espaços.' : '';
    revisao.erro({ ...ultima, coluna: ultima.coluna + ultima.texto.length }, causa + dica);
  }
  return false;
}
