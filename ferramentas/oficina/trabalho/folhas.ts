// As folhas novas que cada troca de código produz.
import type { Projeto } from '../../bancada/projeto/Projeto';
import { agora, type Codigo, type Folha } from '../../progresso/caderno/Caderno';
import { arrumarCopias, copiar, mesmoCodigo } from '../../progresso/caderno/copias';
import { encolher } from '../../progresso/caderno/diferencas';
import { carimbar, edicaoDe, semEdicoesSoltas, tirarEdicao } from '../../progresso/caderno/edicoes';
import type { Heranca } from '../comeco/heranca';
import type { CapituloSemTexto } from '../../capitulos/Capitulo';
import type { Partida } from '../comeco/Partida';

const edicoesDeHoje = new WeakMap<CapituloSemTexto, Folha['edicoes']>();

/** Um capítulo do tutorial de hoje, pronto para entrar em {@link Folha.edicoes}. */
export function edicaoDeHoje(capitulo: CapituloSemTexto): Folha['edicoes'] {
  let edicoes = edicoesDeHoje.get(capitulo);
  if (!edicoes) {
    const edicao = tirarEdicao(capitulo);
    edicoesDeHoje.set(capitulo, (edicoes = { [carimbar(edicao)]: edicao }));
  }
  return edicoes;
}

/** O nome que um capítulo do tutorial de hoje tem em {@link Folha.edicoes}. */
export function carimboDeHoje(capitulo: CapituloSemTexto): string {
  return Object.keys(edicaoDeHoje(capitulo)).join();
}

/** O código de quem começa agora o capítulo de hoje. */
export function codigoInicial(hoje: CapituloSemTexto, partida: Partida, origem?: Heranca): Codigo {
  const arquivos = encolher(hoje, partida.projeto);
  return {
    ...{ edicao: carimboDeHoje(hoje), arquivos, partida: arquivos },
    ...{ origem: origem?.carimbo ?? '', herdado: !!partida.herdada, escrito: false, solucoes: [] },
  };
}

/** A folha de um capítulo em que a pessoa ainda não mexeu. */
export function folhaInicial(hoje: CapituloSemTexto, partida: Partida, origem?: Heranca): Folha {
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
  hoje?: CapituloSemTexto,
): Folha {
  const igual = mesmoCodigo(folha.codigo, codigo);
  const copias = igual ? folha.copias : arrumarCopias([copiar(folha, motivo), ...folha.copias]);
  const edicoes = hoje ? { ...edicaoDeHoje(hoje), ...folha.edicoes } : folha.edicoes;
  return semEdicoesSoltas({ ...folha, edicoes, codigo, copias });
}
