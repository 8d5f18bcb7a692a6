// As folhas novas que cada troca de código produz.
import { diferenca, type Projeto } from '../capitulos/Capitulo';
import { agora, type Codigo, type Folha } from './Caderno';
import { arrumarCopias, copiar, mesmoCodigo } from './copias';
import { encolher } from './diferencas';
import { carimbar, edicaoDe, semEdicoesSoltas, tirarEdicao } from './edicoes';
import type { Heranca } from './heranca';
import type { CapituloDaOficina, Partida } from './tipos';

const edicoesDeHoje = new WeakMap<CapituloDaOficina, Folha['edicoes']>();

/** Um capítulo do tutorial de hoje, pronto para entrar em {@link Folha.edicoes}. */
export function edicaoDeHoje(capitulo: CapituloDaOficina): Folha['edicoes'] {
  let edicoes = edicoesDeHoje.get(capitulo);
  if (!edicoes) {
    const edicao = tirarEdicao(capitulo);
    edicoesDeHoje.set(capitulo, (edicoes = { [carimbar(edicao)]: edicao }));
  }
  return edicoes;
}

/** O nome que um capítulo do tutorial de hoje tem em {@link Folha.edicoes}. */
export function carimboDeHoje(capitulo: CapituloDaOficina): string {
  return Object.keys(edicaoDeHoje(capitulo)).join();
}

/** O código de quem começa agora o capítulo de hoje. */
export function codigoInicial(hoje: CapituloDaOficina, partida: Partida, origem?: Heranca): Codigo {
  const arquivos = encolher(hoje, partida.projeto);
  return {
    ...{ edicao: carimboDeHoje(hoje), arquivos, partida: arquivos },
    ...{ origem: origem?.carimbo ?? '', herdado: !!partida.herdada, escrito: false, solucoes: [] },
  };
}

/** A folha de um capítulo em que a pessoa ainda não mexeu. */
export function folhaInicial(hoje: CapituloDaOficina, partida: Partida, origem?: Heranca): Folha {
  return {
    ...{ numero: hoje.numero, data: agora(), visitas: {}, edicoes: edicaoDeHoje(hoje) },
    codigo: codigoInicial(hoje, partida, origem),
    ...{ copias: [], notas: partida.notas, placares: {}, solucoesUsadas: [] },
  };
}

/** O código da folha, com outros arquivos. */
export function codigoCom(folha: Folha, projeto: Projeto, resto: Partial<Codigo> = {}): Codigo {
  return { ...folha.codigo, arquivos: encolher(edicaoDe(folha), projeto), ...resto };
}

/**
 * A folha com outro código. O que estava nela vira uma cópia, com este motivo.
 * @param hoje - O capítulo de hoje, se o código novo é dele.
 */
export function trocarCodigo(
  folha: Folha,
  codigo: Codigo,
  motivo: string,
  hoje?: CapituloDaOficina,
): Folha {
  const igual = mesmoCodigo(folha.codigo, codigo);
  const copias = igual ? folha.copias : arrumarCopias([copiar(folha, motivo), ...folha.copias]);
  const edicoes = hoje ? { ...edicaoDeHoje(hoje), ...folha.edicoes } : folha.edicoes;
  return semEdicoesSoltas({ ...folha, edicoes, codigo, copias });
}

/** Diz se dois projetos têm os mesmos arquivos. */
export function mesmoProjeto(um: Projeto, outro: Projeto): boolean {
  return diferenca(um, outro).size === 0;
}
