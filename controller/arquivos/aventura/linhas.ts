// O que uma linha de um arquivo de aventura pode ser, olhando só para ela.
import { distance } from 'fastest-levenshtein';
import { separarPalavras } from '../../palavras';
import type { Campo, Fileira } from '../lerPlanilha';
import { trecho, type LinhaDaLegenda } from './Rascunho';

/** As palavras que abrem uma parte do arquivo, e como se escrevem. */
export const ROTULOS = {
  aventura: 'Aventura',
  heroi: 'Herói',
  historia: 'História',
  objetivo: 'Objetivo',
  meta: 'Meta',
  final: 'Final',
  sala: 'Sala',
  texto: 'Texto',
  legenda: 'Legenda',
} as const;

/** Uma dessas palavras, em minúsculas e sem acentos. */
export type Rotulo = keyof typeof ROTULOS;

const SINONIMOS = new Map<string, Rotulo>([
  ...Object.keys(ROTULOS).map((rotulo) => [rotulo, rotulo as Rotulo] as const),
  ['titulo', 'aventura'],
  ['heroina', 'heroi'],
  ['fim', 'final'],
]);

/** Uma linha que começa por um rótulo, ou por algo que deve ser um. */
export interface LinhaRotulada {
  /** O rótulo que se entendeu. */
  readonly rotulo: Rotulo;
  /** O resto da linha. */
  readonly valor: Campo;
  /** O que foi preciso relevar. */
  readonly deslize?: 'grafia' | 'dois-pontos';
}

const INVISIVEIS = /[\uFEFF\u200B]/g;
/** Um comentário, ou a linha de crases que cerca um exemplo copiado de uma página em Markdown. */
const IGNORADA = /^(\/\/|```\w*$)/;
const ENTRE_CELULAS = /[,;\t|]/;

/** As linhas do arquivo, sem os comentários e sem códigos que um terminal obedeceria. */
export function separarLinhas(texto: string): Campo[] {
  return texto
    .split(/\r\n?|[\n\u2028\u2029]/)
    .map((linha, indice) => {
      const limpa = linha.replace(INVISIVEIS, '').replace(/[^\P{Control}\t]|[^\S\t]/gu, ' ');
      // O acento que veio separado da letra se junta a ela. Milhares deles travariam o `normalize`.
      const composta = limpa.replace(/\p{L}\p{Mark}/gu, (letra) => letra.normalize());
      return trecho({ texto: composta, linha: indice + 1, coluna: 1 }, 0);
    })
    .filter((linha) => !IGNORADA.test(linha.texto));
}

/** Lê `Sala: Forja`, e também `SALA 2: Forja`, `Sala = Forja`, `Sala Forja` e `Slaa: Forja`. */
export function lerRotulo(linha: Campo): LinhaRotulada | undefined {
  const partes = /^(\p{L}{2,12})(?:(\s{0,3}\d{1,3})?\s{0,9}([:=：])|\s*[-–—;]\s|\s|$)/u.exec(
    linha.texto,
  );
  if (!partes) return undefined;
  const [inicio, escrita = '', numero, doisPontos] = partes;
  const [palavra = ''] = separarPalavras(escrita);
  const resto = trecho(linha, inicio.length);
  // Em `Sala 2:`, o número é o único nome que ela tem.
  const valor = numero && !resto.texto ? trecho(linha, 0, escrita.length + numero.length) : resto;

  const rotulo = SINONIMOS.get(palavra);
  if (rotulo) return doisPontos ? { rotulo, valor } : { rotulo, valor, deslize: 'dois-pontos' };
  const parecido = [...SINONIMOS].find(([certo]) => quaseIgual(palavra, certo))?.[1];
  return doisPontos && parecido ? { rotulo: parecido, valor, deslize: 'grafia' } : undefined;
}

/** Uma letra a mais, a menos ou errada, ou as mesmas letras em outra ordem. */
function quaseIgual(palavra: string, certa: string): boolean {
  const letras = (texto: string): string => [...texto].sort().join('');
  const trocas = distance(palavra, certa);
  return trocas === 1 || (trocas === 2 && letras(palavra) === letras(certa));
}

/** Lê `1: goblin` e `1 = goblin`. Se se pode relevar a falta dos dois-pontos, também `1 goblin`. */
export function lerLinhaDaLegenda(linha: Campo, relevar: boolean): LinhaDaLegenda | undefined {
  const partes =
    /^(?:["'“‘](\S)["'”’]|(\S\uFE0F?|\d{2,3}))\s*[:=：]/u.exec(linha.texto) ??
    (relevar ? /^(\S)\s+(?:[-–—]\s+)?(?=\p{L}{3})/u.exec(linha.texto) : null);
  if (!partes) return undefined;
  const simbolo = { ...linha, texto: partes[1] ?? partes[2] ?? '' };
  return { simbolo, sentido: trecho(linha, partes[0].length) };
}

/**
 * As casas de uma linha do desenho: `P@_gP`, `P @ _ g P` ou, como em uma sala, `P,@,_,g,P`.
 * @param espacoEhChao - Se as paredes de cima estão grudadas, um espaço é uma casa vazia.
 */
export function separarCasas(linha: Campo, espacoEhChao: boolean): Fileira {
  const emCelulas = ENTRE_CELULAS.test(linha.texto);
  const pedacos = emCelulas ? linha.texto.split(ENTRE_CELULAS) : [...linha.texto];
  let inicio = 0;
  const casas = pedacos.map((pedaco) => {
    const casa = trecho(linha, inicio, inicio + pedaco.length);
    inicio += pedaco.length + (emCelulas ? 1 : 0);
    return { ...casa, texto: casa.texto.replace(/["“”]/g, '').trim() };
  });
  const escritas = casas.filter(({ texto }) => texto !== '');
  const [primeira, ultima] = [escritas[0], escritas.at(-1)];
  if (!primeira || !ultima || (!emCelulas && !espacoEhChao)) return escritas;
  // Uma planilha deixa células vazias em volta, mesmo de uma linha inteira escrita em uma só.
  if (emCelulas && primeira === ultima) return separarCasas(primeira, espacoEhChao);
  return casas.slice(casas.indexOf(primeira), casas.indexOf(ultima) + 1);
}
