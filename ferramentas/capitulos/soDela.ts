// Os arquivos que são só de quem aprende. O código dos capítulos os lê, e nunca o contrário: por
// isso qualquer outro arquivo pode ser trocado pelo nosso sem que ela perca o que escolheu.

/** Exporta `nome`. Chega no capítulo 1. */
export const MEU_NOME = 'model/wumboss/meuNome.ts';

/** Uma palavra: o sprite que faz o papel do herói. Chega no capítulo 0. */
export const MINHA_FIGURA = 'data/minha-figura.txt';

/** Exporta `planta`, a sala dos capítulos 3 a 8. */
export const MINHA_SALA = 'src/navegador/minhaSala.ts';

/** Exporta `LINHAS`, a sala dos capítulos 9 a 14. */
export const MINHA_OUTRA_SALA = 'src/wumboss/minhaOutraSala.ts';

/** A sala dela, do capítulo 15 em diante. */
export const MINHA_SALA_EM_CSV = 'data/minha-sala.csv';

/** Todos eles. */
export const SO_DELA: readonly string[] = [
  MEU_NOME,
  MINHA_FIGURA,
  MINHA_SALA,
  MINHA_OUTRA_SALA,
  MINHA_SALA_EM_CSV,
];

/** Os testes, o nome e as salas de quem aprende são dessa pessoa: o jogo publicado tem os seus. */
export function deQuemAprende(arquivo: string): boolean {
  return arquivo.startsWith('test/') || SO_DELA.includes(arquivo);
}
