import type { Projeto } from '../bancada/projeto/Projeto';
import { cobre, reaisDe } from './Ficha';
import { arquivosDosPassos, ehDoJogo, type Fonte } from './Fonte';

/** Onde ficam as entidades do Wumboss. */
export const ENTIDADES = 'model/wumboss/entidades/';

/**
 * O jogo de que os capítulos partem. Qualquer pessoa pode pôr arquivos seus neste repositório, e eles
 * não podem quebrar o tutorial. Por isso ficam de fora a entidade do Wumboss que nenhum capítulo cita,
 * a sala que a usa, e o arquivo que um capítulo manda criar em cima do jogo pronto.
 */
export function jogoPublicado(repositorio: Projeto, fontes: readonly Fonte[]): Projeto {
  const jogo = arquivosDoJogo(repositorio, fontes);
  const citados = fontes
    .filter(({ ficha }) => !ficha.comecaNoJogo)
    .flatMap((fonte) => [...reaisDe(fonte.ficha), ...arquivosDosPassos(fonte)]);
  const entidades = [...jogo].filter(([arquivo]) => arquivo.startsWith(ENTIDADES));
  // As salas chegam antes das entidades que vêm em uma pasta inteira, como as da expedição.
  const estranhos = entidades
    .filter(([arquivo]) => !citados.includes(arquivo))
    .flatMap(([, texto]) => /\bsimbolo: ['"](.+?)['"]/u.exec(texto)?.[1] ?? []);

  return new Map(
    [...jogo].filter(([arquivo, texto]) => {
      if (arquivo.startsWith(ENTIDADES)) return citados.some((caminho) => cobre(caminho, arquivo));
      if (!arquivo.startsWith('data/salas/')) return true;
      const desenho = texto.split('\n').filter((linha) => /^\W*P(\W|P|$)/.test(linha));
      return !estranhos.some((simbolo) => desenho.join().includes(simbolo));
    }),
  );
}

/** Os arquivos das pastas do jogo, menos os que são a resposta de um capítulo. */
export function arquivosDoJogo(repositorio: Projeto, fontes: readonly Fonte[]): Projeto {
  const respostas = fontes
    .filter(({ ficha }) => ficha.comecaNoJogo)
    .flatMap(({ ficha, passos, solucao }) =>
      [...(ficha.terminaNoJogo ? [] : [...passos.values()].flat()), ...solucao]
        .filter(({ linguagem, papel }) => linguagem !== 'diff' && papel !== 'apagar')
        .map(({ arquivo }) => arquivo)
        .filter((arquivo) => !ficha.fornecidos.apagar.includes(arquivo)),
    );
  // Um comando do terminal só funciona neste repositório.
  const serve = (arquivo: string): boolean => ehDoJogo(arquivo) && !arquivo.startsWith('src/cli/');
  return new Map([...repositorio].filter(([um]) => serve(um) && !respostas.includes(um)));
}
