import { diffArrays, type ChangeObject } from 'diff';
import type { Marca } from '../bancada/editor/marcas';
import { alinhar, MESMA_FORMA, type Linha, type Par } from './alinhar';
import { ehInstrucao, essencia } from '../bancada/projeto/linhas';

/** Como está, no arquivo de quem aprende, a mudança que a lição pede. */
export interface Localizacao {
  /** `perdido` quer dizer que o arquivo não tem nada parecido com o que cerca a mudança. */
  readonly estado: 'feito' | 'pendente' | 'perdido';
  /** O que falta fazer, na ordem do arquivo. */
  readonly marcas: readonly Marca[];
  /** A linha aonde levar o cursor, se a mudança foi achada. */
  readonly linha?: number;
}

/** Quantas linhas, de cada lado de uma mudança, servem para achá-la. */
const VIZINHAS = 4;

/** Procura, em um texto que pode ter outros valores e linhas a mais, a mudança de `antes` a `depois`. */
export function localizar(antes: string, depois: string, texto: string): Localizacao {
  const quadro = descreverMudanca(antes, depois);
  const pares = alinhar(quadro, texto.split('\n'));
  // Copiar os comentários é opcional, a não ser que a mudança seja só essa.
  const soComentarios = quadro.every(({ sinal, texto }) => sinal === ' ' || !ehInstrucao(texto));
  const antigas = [...quadro.keys()].filter(
    (i) => quadro[i]?.sinal !== '+' && /\w/.test(quadro[i]?.texto ?? ''),
  );
  const marcas: Marca[] = [];
  let [falta, perdido] = [false, false];

  for (const [posicao, linha] of quadro.entries()) {
    const exigida = soComentarios || ehInstrucao(linha.texto);
    if (linha.sinal === ' ' || (linha.sinal === '+' && !exigida)) continue;
    const vizinhas = [
      ...antigas.filter((i) => i < posicao).slice(-VIZINHAS),
      ...antigas.filter((i) => i >= posicao).slice(0, VIZINHAS),
    ];
    const marca = marcar(linha, posicao, pares);
    if (!marca) continue;
    falta ||= exigida;
    if (!pares[posicao] && vizinhas.length > 0 && !vizinhas.some((i) => pares[i])) perdido = true;
    else if (!marcas.some((m) => m.linha === marca.linha && m.tipo === marca.tipo))
      marcas.push(marca);
  }

  if (falta)
    return {
      estado: perdido && marcas.length === 0 ? 'perdido' : 'pendente',
      marcas,
      linha: marcas[0]?.linha,
    };
  const primeira = quadro.findIndex(({ sinal }) => sinal !== ' ');
  const par = pares.slice(primeira).find(Boolean) ?? pares.findLast(Boolean);
  return { estado: 'feito', marcas: [], linha: par && par.indice + 1 };
}

function marcar(
  { sinal }: Linha,
  posicao: number,
  pares: readonly (Par | undefined)[],
): Marca | undefined {
  const par = pares[posicao];
  if (par) {
    const linha = par.indice + 1;
    if (sinal === '-') return { linha, tipo: par.semelhanca > 0.8 ? 'apague' : 'compare' };
    return par.semelhanca < MESMA_FORMA ? { linha, tipo: 'compare' } : undefined;
  }
  if (sinal === '-') return undefined;
  const anterior = pares.slice(0, posicao).findLast(Boolean);
  if (anterior) return { linha: anterior.indice + 1, tipo: 'abaixo' };
  const seguinte = pares.find(Boolean);
  return seguinte ? { linha: seguinte.indice + 1, tipo: 'acima' } : { linha: 1, tipo: 'aqui' };
}

/** O arquivo inteiro, sem as linhas vazias. Uma linha que só muda de recuo conta como parada. */
function descreverMudanca(antes: string, depois: string): Linha[] {
  const comparator = (a: string, b: string): boolean => essencia(a) === essencia(b);
  const partes = diffArrays(antes.split('\n'), depois.split('\n'));
  const semRecuos = partes.flatMap((parte, i): ChangeObject<string[]>[] => {
    const seguinte = partes[i + 1];
    if (parte.removed && seguinte?.added)
      return diffArrays(parte.value, seguinte.value, { comparator });
    return parte.added && partes[i - 1]?.removed ? [] : [parte];
  });
  return semRecuos.flatMap(({ added, removed, value }) =>
    value
      .filter((texto) => texto.trim())
      .map((texto): Linha => ({ sinal: added ? '+' : removed ? '-' : ' ', texto })),
  );
}
