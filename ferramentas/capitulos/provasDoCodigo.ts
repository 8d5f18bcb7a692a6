import { diffLines } from 'diff';
import { emLinhas } from './blocos';
import { mudar } from '../bancada/projeto/Projeto';
import {
  lugar,
  temCodigo,
  VERIFICACAO_DO_CAPITULO,
  VERIFICACAO_DO_DESAFIO,
  type Capitulo,
  type Passo,
} from './Capitulo';
import { conferirTipos } from './conferirTipos';
import { rodarVerificacoes } from './rodarVerificacoes';

// Cada prova devolve as falhas que achou: uma lista vazia quer dizer que está tudo certo.

/** Quantas linhas de código um passo pode mudar. */
export const LIMITE_DO_PASSO = 30;

/** O projeto compila no início, depois de cada passo e com a solução; as verificações também. */
export async function provarTipos(capitulos: Capitulo[]): Promise<string[]> {
  const estados = capitulos
    .filter(temCodigo)
    .flatMap(({ nome, inicio, passos, solucao, verificacoes }) => [
      { onde: lugar(nome, 'início'), projeto: inicio },
      ...passos.map((passo) => ({
        onde: lugar(nome, `passo ${passo.nome}`),
        projeto: passo.depois,
      })),
      { onde: lugar(nome, 'solucao e verificacoes'), projeto: mudar(solucao.depois, verificacoes) },
    ]);
  const erros = await conferirTipos(estados.map(({ projeto }) => projeto));
  return estados.flatMap(({ onde }, i) =>
    (erros[i] ?? []).map((e) => `${onde}: ${e.arquivo}, linha ${e.linha}: ${e.mensagem}`),
  );
}

/** Todo passo muda alguma coisa, e nenhum muda demais. */
export function provarTamanhos(capitulos: Capitulo[]): string[] {
  return capitulos.flatMap(({ nome, passos }) =>
    passos.flatMap((passo) => {
      const onde = lugar(nome, `passo ${passo.nome}`);
      const muda = [...passo.mudancas].some(([arquivo, novo]) => passo.antes.get(arquivo) !== novo);
      if (!muda) return [`${onde}: o passo não muda nada.`];
      const linhas = tamanhoDoPasso(passo);
      if (linhas <= LIMITE_DO_PASSO) return [];
      return [
        `${onde}: muda ${linhas} linhas de código, e o limite é ${LIMITE_DO_PASSO}. Divida-o.`,
      ];
    }),
  );
}

/** Cada verificação falha antes do trabalho que ela confere, e passa depois dele. */
export async function provarVerificacoes(capitulos: Capitulo[]): Promise<string[]> {
  const rodadas = capitulos.filter(temCodigo).flatMap((capitulo) => {
    const { passos, verificacoes } = capitulo;
    const inicio = mudar(capitulo.inicio, verificacoes);
    const fim = mudar(capitulo.fim, verificacoes);
    const solucao = mudar(capitulo.solucao.depois, verificacoes);
    const casos = [
      ['início', inicio, VERIFICACAO_DO_CAPITULO, false],
      [`passo ${passos.at(-1)?.nome}`, fim, VERIFICACAO_DO_CAPITULO, true],
      ['desafio', fim, VERIFICACAO_DO_DESAFIO, false],
      ['solucao', solucao, VERIFICACAO_DO_DESAFIO, true],
      ['solucao', solucao, VERIFICACAO_DO_CAPITULO, true],
      // Os testes que o capítulo manda escrever também têm de passar no fim dele.
      ...[...fim.keys()]
        .filter((arquivo) => /^test\/.*\.test\.ts$/.test(arquivo))
        .map((teste) => [`passo ${passos.at(-1)?.nome}`, fim, teste, true] as const),
    ] as const;
    return casos.map(([trecho, projeto, verificacao, devePassar]) => ({
      onde: `${lugar(capitulo.nome, trecho)}: em ${verificacao},`,
      projeto,
      verificacao,
      devePassar,
    }));
  });

  const placares = await rodarVerificacoes(rodadas);
  return rodadas.flatMap(({ onde, devePassar }, numero) => {
    const { passaram = [], falharam = [] } = placares[numero] ?? {};
    return devePassar
      ? falharam.map((falha) => `${onde} falhou ${falha}`)
      : passaram.map((frase) => `${onde} "${frase}" já passa antes de o trabalho ser feito.`);
  });
}

/** Trocar uma linha conta uma vez. Comentários, linhas vazias e arquivos apagados não contam. */
function tamanhoDoPasso({ antes, mudancas }: Passo): number {
  let total = 0;
  for (const [arquivo, depois] of mudancas) {
    if (depois === undefined) continue;
    const partes = diffLines(antes.get(arquivo) ?? '', depois);
    const contar = (lado: 'added' | 'removed'): number =>
      partes
        .flatMap((parte) => (parte[lado] ? emLinhas(parte.value) : []))
        .filter((linha) => !/^\s*($|\/\/|\/\*|\*)/.test(linha)).length;
    total += Math.max(contar('added'), contar('removed'));
  }
  return total;
}
