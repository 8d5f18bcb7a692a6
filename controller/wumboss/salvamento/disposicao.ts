import * as v from 'valibot';
import { danificado } from '../../../model/nucleo/erros/ErroDeSalvamento';
import { ehObjetoSimples } from '../../../model/wumboss/retratos/valores';
import type { Armazenamento } from '../../armazenamento/Armazenamento';
import { contagem, opcoes, situacao } from './esquemas';
import { FORMATO, VERSAO } from './JogoSalvo';
import { maisNovo } from './lerJogoSalvo';
import { selar, seloConfere } from './selo';

// Uma partida guardada é um índice e vários pedaços: um por sala, um por bloco de lances e, se ela
// tem uma base, mais um. Cada pedaço tem dois lados, "a" e "b". Grava-se no lado vago, e só então o
// índice passa a apontar para ele: se a gravação parar no meio, vale o turno anterior, inteiro.

/** O começo de todas as chaves das partidas guardadas. */
export const PREFIXO = 'wumboss:partida:';
/** A versão desta arrumação das chaves. O conteúdo tem a sua própria, que é a do arquivo. */
export const DISPOSICAO = 1;
/** Quantos lances formam um bloco. Os que sobram vão no índice. */
export const LANCES_POR_BLOCO = 50;

/** Os tipos de pedaço. */
export type Serie = 'salas' | 'blocos' | 'bases';

const lados = v.pipe(v.string(), v.regex(/^[ab]*$/));
const esquemaDoIndice = v.object({
  quando: contagem,
  salas: lados,
  blocos: lados,
  bases: v.optional(lados),
  jogo: v.looseObject({
    versao: contagem,
    opcoes,
    geral: v.looseObject({ situacao, turno: contagem }),
    historico: v.array(v.string()),
  }),
});

/** O que diz onde estão os pedaços de uma partida, e guarda o que muda a todo turno. */
export type Indice = v.InferOutput<typeof esquemaDoIndice>;

/** A chave de um pedaço. */
export function chaveDoPedaco(id: string, serie: Serie, indice: number, lado: string): string {
  return `${PREFIXO}${id}:${serie}:${indice + 1}${lado}`;
}

/** A chave que marca uma partida como abandonada. Guarda o `quando` que o índice tinha então. */
export function chaveDoAbandono(id: string): string {
  return `${PREFIXO}${id}:abandonada`;
}

/** O texto que vai para uma chave. */
export function embrulhar(conteudo: unknown): string {
  return JSON.stringify(selar({ disposicao: DISPOSICAO, conteudo }));
}

/** Lê o texto de um índice, ou lança `ErroDeSalvamento`. */
export function lerIndice(texto: string | null): Indice {
  const indice = desembrulhar(texto, 'o índice');
  if (!v.is(esquemaDoIndice, indice)) throw danificado('o índice está incompleto');
  if (indice.jogo.versao > VERSAO) throw maisNovo(indice.jogo.versao, VERSAO);
  return indice;
}

/** Junta os pedaços de uma partida no texto de um arquivo, ou lança `ErroDeSalvamento`. */
export function juntarPedacos(id: string, indice: Indice, armazenamento: Armazenamento): string {
  const ler = (serie: Serie, nome: string): unknown[] =>
    Array.from(indice[serie] ?? '', (lado, i) =>
      desembrulhar(armazenamento.getItem(chaveDoPedaco(id, serie, i, lado)), `${nome} ${i + 1}`),
    );
  const salas = ler('salas', 'a sala');
  const [base] = ler('bases', 'a base');
  const historico = [...ler('blocos', 'o bloco de comandos').flat(), ...indice.jogo.historico];
  return `${JSON.stringify(selar({ formato: FORMATO, ...indice.jogo, base, salas, historico }))}\n`;
}

function desembrulhar(texto: string | null, nome: string): unknown {
  if (texto === null) throw danificado(`falta ${nome}`);
  let dados: unknown;
  let intacto = false;
  try {
    dados = JSON.parse(texto);
    intacto = seloConfere(dados);
  } catch {
    // A queixa é a mesma de um selo que não confere.
  }
  const { disposicao, conteudo } = ehObjetoSimples(dados) ? dados : ({} as Record<string, unknown>);
  if (typeof disposicao === 'number' && disposicao > DISPOSICAO)
    throw maisNovo(disposicao, DISPOSICAO);
  if (!intacto) throw danificado(`não dá para ler ${nome}`);
  return conteudo;
}
