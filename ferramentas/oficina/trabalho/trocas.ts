// As trocas grandes de código. Cada uma recebe a folha e devolve outra, com uma cópia da antiga.
import { mudar, type Projeto } from '../../bancada/projeto/Projeto';
import type { Folha, Bateria, Comeco } from '../../progresso/caderno/Caderno';
import { comecar } from '../comeco/comecar';
import { encolher, expandir } from '../../progresso/caderno/diferencas';
import { edicaoDe } from '../../progresso/caderno/edicoes';
import { codigoCom, codigoInicial, trocarCodigo } from './folhas';
import type { Heranca } from '../comeco/heranca';
import { citarArquivos, juntar } from '../comeco/juntar';
import { novidadesDe, partidaDeAgora } from './novidades';
import { concluiuSozinha, placaresPara } from '../../progresso/caderno/placares';
import type { CapituloSemTexto } from '../../capitulos/Capitulo';
import type { Partida } from '../comeco/Partida';

/** Uma folha, o capítulo dela no tutorial de hoje e o trabalho que vem antes. */
export interface Contexto {
  readonly folha: Folha;
  readonly capitulo: CapituloSemTexto;
  readonly origem: Heranca | undefined;
}

/** Põe a solução no editor, e anota que ela foi usada. */
export function usarSolucao({ folha }: Contexto, bateria: Bateria, projeto: Projeto): Folha {
  const motivo = 'Antes de usar a solução';
  // Se ela só tira um arquivo que sobrava, quem resolveu o capítulo foi a pessoa.
  const meus = expandir(edicaoDe(folha), folha.codigo.arquivos);
  if ([...projeto].every(([caminho, texto]) => meus.get(caminho) === texto)) {
    return trocarCodigo(folha, codigoCom(folha, projeto), motivo);
  }
  // A solução do desafio traz junto a do capítulo, que só conta para quem ainda não o fez.
  const solucoes = [...new Set(['capitulo', bateria])];
  const usadas = concluiuSozinha(folha.placares.capitulo) ? [bateria] : solucoes;
  const codigo = codigoCom(folha, projeto, { escrito: false, solucoes });
  return {
    ...trocarCodigo(folha, codigo, motivo),
    solucoesUsadas: [...new Set([...folha.solucoesUsadas, ...usadas])],
  };
}

/** Volta ao começo do capítulo de hoje. */
export function recomecar(contexto: Contexto, comeco: Comeco | undefined, nova: Partida): Folha {
  const { folha, capitulo, origem } = contexto;
  // Os toques que ela deu neste capítulo ficam, mas não são parte do que veio do anterior.
  const herdadas = comecar(capitulo, origem, comeco);
  const herdada = herdadas.find((uma) => !uma.herdada === !nova.herdada) ?? nova;
  const arquivos = encolher(capitulo, nova.projeto);
  const codigo = { ...codigoInicial(capitulo, herdada, origem), arquivos, comeco };
  return {
    ...trocarCodigo(folha, codigo, 'Antes de recomeçar o capítulo', capitulo),
    ...{ notas: nova.notas, placares: placaresPara(folha.placares, codigo, 0) },
  };
}

/** Junta ao código o que ela mudou em um capítulo anterior. Em um conflito, fica o deste. */
export function trazerMudancas(contexto: Contexto): Folha {
  const { folha, origem } = contexto;
  const edicao = edicaoDe(folha);
  const { arquivos, partida, comeco, herdado } = folha.codigo;
  const antiga = expandir(edicao, partida);
  const nova = mudar(antiga, novidadesDe(contexto));
  const { projeto, conflitos } = juntar(antiga, expandir(edicao, arquivos), nova);
  const codigo = codigoCom(folha, projeto, {
    partida: encolher(edicao, nova),
    origem: origem?.carimbo ?? '',
    herdado: herdado || !!partidaDeAgora(comecar(edicao, origem, comeco), folha).herdada,
  });
  const nota = `Em ${citarArquivos(conflitos)}, você mexeu no mesmo trecho nos dois capítulos, e ficou valendo o deste.`;
  return {
    ...trocarCodigo(folha, codigo, 'Antes de trazer as mudanças do capítulo anterior'),
    notas: conflitos.length > 0 ? [nota] : [],
  };
}

/** Passa para o capítulo de hoje. Os placares ficam como estão. */
export function atualizar({ folha, capitulo, origem }: Contexto, nova: Partida): Folha {
  const { comeco, solucoes, aprovados, escrito } = folha.codigo;
  const arquivos = encolher(capitulo, nova.projeto);
  const herdada = partidaDeAgora(comecar(capitulo, origem, comeco), folha);
  const codigo = {
    ...{ ...codigoInicial(capitulo, herdada, origem), arquivos, comeco, solucoes },
    aprovados: aprovados && !nova.incerta ? arquivos : undefined,
    escrito: escrito && !!nova.herdada,
  };
  const motivo = 'Antes de passar para a versão nova do capítulo';
  return { ...trocarCodigo(folha, codigo, motivo, capitulo), notas: [] };
}

/** Volta a uma cópia, que sai da lista. */
export function restaurar({ folha }: Contexto, indice: number): Folha {
  const copia = folha.copias[indice];
  if (!copia) return folha;
  const sem = { ...folha, copias: folha.copias.filter((outra) => outra !== copia) };
  return {
    ...trocarCodigo(sem, copia.codigo, 'Antes de voltar a uma cópia'),
    ...{ notas: [], placares: placaresPara(folha.placares, copia.codigo, copia.passaram) },
  };
}
