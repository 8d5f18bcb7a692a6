import { danificado } from '../../../model/nucleo/erros/ErroDeSalvamento';
import { retratar } from '../../../model/wumboss/retratos/Retratista';
import { ehObjetoSimples } from '../../../model/wumboss/retratos/valores';
import type { Submundo } from '../../../model/wumboss/Submundo';
import type { JogoSalvo } from './JogoSalvo';

/** Reescreve um jogo salvo, ainda não conferido, no formato da versão seguinte. */
export type Migracao = (dados: Record<string, unknown>) => Record<string, unknown>;

/** A primeira leva da versão 1 à 2; a segunda, da 2 à 3... Nunca se tira uma daqui. */
export const MIGRACOES: readonly Migracao[] = [
  // A versão 2 só acrescenta: todo arquivo da 1 já está no formato dela.
  (dados) => dados,
  // Na versão 3, o herói aponta para a arma, em vez de guardar o id da ficha dela.
  apontarParaAsArmas,
];

function apontarParaAsArmas(dados: Record<string, unknown>): Record<string, unknown> {
  // Os ids só são únicos dentro de um retrato, e a base é outro.
  const { base, ...resto } = dados;
  const copia = structuredClone(resto);
  const entidades = [...entidadesEm(copia)];
  for (const { campos } of entidades) {
    const { tipoDaArma, mochila } = campos;
    if (typeof tipoDaArma !== 'string' || !Array.isArray(mochila)) continue;
    const arma = mochila
      .map((item) => item.entidade ?? entidades.find((outra) => idDe(outra) === item.id))
      .find((item) => item?.tipo === tipoDaArma);
    delete campos.tipoDaArma;
    if (arma) campos.armaNaMao = { $: 'referencia', id: idDe(arma) ?? (arma.apelido = 'arma') };
  }
  return ehObjetoSimples(base)
    ? { ...copia, base: apontarParaAsArmas(base) }
    : { ...dados, ...copia };
}

type EntidadeSalva = { apelido?: unknown; campos: Record<string, unknown> };

function idDe({ apelido, campos }: EntidadeSalva): unknown {
  return apelido ?? campos.id;
}

function* entidadesEm(valor: unknown): Generator<EntidadeSalva> {
  if (typeof valor !== 'object' || valor === null) return;
  if ('tipo' in valor && 'campos' in valor && ehObjetoSimples(valor.campos))
    yield valor as EntidadeSalva;
  for (const dentro of Object.values(valor)) yield* entidadesEm(dentro);
}

/** Traz um jogo salvo da versão em que foi escrito até a atual. */
export function migrar(
  dados: Record<string, unknown>,
  versao: number,
  migracoes: readonly Migracao[] = MIGRACOES,
): Record<string, unknown> {
  try {
    return migracoes.slice(versao - 1).reduce((atuais, migracao) => migracao(atuais), dados);
  } catch {
    throw danificado(`ele não segue o formato da versão ${versao}`);
  }
}

/**
 * O selo da versão 1 dependia da ordem das chaves. Aqui os dados voltam às ordens em que ela as
 * escrevia: a de uma partida exportada da tela, e a de uma exportada da lista de jogos salvos.
 */
export function ordensDaVersao1(dados: object, { opcoes }: JogoSalvo, jogo: Submundo): unknown[] {
  const { geral, salas } = retratar(jogo);
  const comeco = { formato: 0, versao: 0, regras: 0, opcoes, ajudas: 0, geral };
  return [
    ordenarComo({ ...comeco, salas, historico: 0 }, dados),
    ordenarComo({ ...comeco, historico: 0, salas }, dados),
  ];
}

function ordenarComo(modelo: unknown, dados: unknown): unknown {
  if (Array.isArray(modelo) && Array.isArray(dados)) {
    return dados.map((item, i) => ordenarComo(modelo[i], item));
  }
  if (!ehObjetoSimples(modelo) || !ehObjetoSimples(dados)) return dados;
  const ordem = Object.keys(modelo).map((chave) => (chave === 'armaNaMao' ? 'tipoDaArma' : chave));
  const chaves = [...new Set([...ordem, ...Object.keys(dados)])].filter((chave) => chave in dados);
  return Object.fromEntries(
    chaves.map((chave) => [chave, ordenarComo(modelo[chave], dados[chave])]),
  );
}
