// Mantém em dia, em cada capitulo.json, a lista dos arquivos do jogo que chegam prontos.
import { posix } from 'node:path';
import { mudar, type Projeto } from '../../bancada/projeto/Projeto';
import { cobre, escreverFicha, type Ficha } from '../Ficha';
import { arquivosDosPassos, CAPITULOS, lerFontes, type Fonte } from '../Fonte';
import { arquivosDoJogo, ENTIDADES } from '../jogoPublicado';
import { Historia, type Momento } from './Historia';

/** Tira das listas os caminhos que já não existem no jogo. */
export function esquecerOQueSumiu(repositorio: Projeto): Projeto {
  const arquivos = [...repositorio.keys()];
  const existentes = (caminhos: readonly string[], guardados?: Projeto): string[] =>
    caminhos.filter((um) => guardados?.has(um) || arquivos.some((arquivo) => cobre(um, arquivo)));
  return comFichas(repositorio, lerFontes(repositorio), ({ ficha, fornecidos }) => ({
    ...ficha,
    fornecidos: { ...ficha.fornecidos, reais: existentes(ficha.fornecidos.reais) },
    prontos: Object.fromEntries(
      Object.entries(ficha.prontos).map(([um, de]) => [um, existentes(de, fornecidos)]),
    ),
  }));
}

/**
 * Um arquivo do jogo que nenhum capítulo escreve passa a chegar pronto no primeiro ponto em que
 * alguém o importa. Uma entidade nova chega no último passo antes do jogo completo.
 */
export function entregarOQueFalta(repositorio: Projeto): Projeto {
  const { tutorial, momentos, fins } = new Historia(repositorio);
  const jogo = arquivosDoJogo(repositorio, tutorial.fontes);
  const caminho = momentos.filter(
    ({ capitulo, nome }) => !capitulo.comecaNoJogo && !nome.endsWith('.desafio'),
  );
  const escritos = new Set(
    tutorial.fontes
      .filter(({ ficha }) => !ficha.comecaNoJogo)
      .flatMap((fonte) => [...fonte.fornecidos.keys(), ...arquivosDosPassos(fonte)]),
  );

  const entregues = new Set<string>();
  const novos = new Map<Momento, string[]>();
  for (const momento of caminho) {
    const { antigo, anterior } = momento;
    const falta = (arquivo: string): boolean =>
      jogo.has(arquivo) &&
      !antigo.has(arquivo) &&
      !escritos.has(arquivo) &&
      !entregues.has(arquivo);
    const pedidos = [...antigo]
      .filter(([arquivo, texto]) => anterior?.antigo.get(arquivo) !== texto)
      .flatMap(([arquivo, texto]) => importados(arquivo, texto));
    if (momento === fins[0])
      pedidos.push(...[...jogo.keys()].filter((um) => um.startsWith(ENTIDADES)));
    for (const arquivo of pedidos) {
      if (!falta(arquivo)) continue;
      entregues.add(arquivo);
      novos.set(momento, [...(novos.get(momento) ?? []), arquivo]);
      pedidos.push(...importados(arquivo, jogo.get(arquivo) ?? ''));
    }
  }

  return comFichas(repositorio, tutorial.fontes, ({ nome, ficha, passos }) => {
    const [inicio, ...outros] = caminho.filter(({ capitulo }) => capitulo.nome === nome);
    // Um arquivo que passa a chegar mais cedo sai da lista em que estava.
    const lista = (antigos: readonly string[] = [], momento?: Momento): string[] => {
      const ficam = antigos.filter((arquivo) => !entregues.has(arquivo));
      const chegam = momento && novos.get(momento);
      return chegam ? [...ficam, ...chegam].sort() : ficam;
    };
    const prontos = [...passos.keys()].map((um, i) => [um, lista(ficha.prontos[um], outros[i])]);
    const reais = lista(ficha.fornecidos.reais, inicio);
    return {
      ...ficha,
      fornecidos: { ...ficha.fornecidos, reais },
      prontos: Object.fromEntries(prontos),
    };
  });
}

/** Os arquivos a que podem levar as importações relativas de um arquivo. */
function importados(arquivo: string, texto: string): string[] {
  return [...texto.matchAll(/\b(?:from|import|url)[\s(]*['"](\.[^'"?\n]+)/g)].flatMap(
    ([, nome = '']) => {
      const destino = posix.join(posix.dirname(arquivo), nome);
      return [destino, `${destino}.ts`];
    },
  );
}

/** Só regrava o capitulo.json cujo conteúdo mudou. */
function comFichas(
  repositorio: Projeto,
  fontes: readonly Fonte[],
  refazer: (fonte: Fonte) => Ficha,
): Projeto {
  const mudancas = fontes.flatMap((fonte) => {
    const texto = escreverFicha(refazer(fonte));
    const arquivo = `${CAPITULOS}${fonte.nome}/capitulo.json`;
    return texto === escreverFicha(fonte.ficha) ? [] : [[arquivo, texto] as const];
  });
  return mudar(repositorio, new Map(mudancas));
}
